// Keeps the screen on during a match.
import { mayLock } from "./device.js";

let wantsAwake = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);
/** @type {{video: HTMLVideoElement, sound: AudioContext} | undefined} */
let film;

/**
 * A browser drops the lock whenever the page is hidden, and refuses it on a low battery.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  wantsAwake = awake;
  wakeLock = wakeLock.then(async (lock) => {
    if (wantsAwake) return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
    await lock?.release();
    return undefined;
  }).catch(() => undefined);
  if (mayLock) playFilm(awake && !document.hidden).catch(() => {}); // outside a touch it is refused, and the next one tries again
}

/**
 * Where the lock does nothing, a film may keep the screen on. It must be in view and have sound, which may be silence.
 * @param {boolean} plays
 */
async function playFilm(plays) {
  if (!plays) {
    film?.video.pause();
    return film?.sound.suspend();
  }
  film ??= newFilm();
  await Promise.all([film.video.play(), film.sound.resume()]);
}

function newFilm() {
  const video = document.createElement("video"), sound = new AudioContext(), picture = document.createElement("canvas");
  picture.width = picture.height = 16;
  const stream = picture.captureStream();
  picture.getContext("2d")?.fillRect(0, 0, 16, 16);
  stream.addTrack(sound.createMediaStreamDestination().stream.getAudioTracks()[0]);
  Object.assign(video, { id: "film", playsInline: true, ariaHidden: "true", srcObject: stream });
  document.body.append(video);
  return { video, sound };
}

document.addEventListener("visibilitychange", () => keepAwake(wantsAwake));
addEventListener("pointerup", () => keepAwake(wantsAwake)); // Safari allows neither the lock nor the film but after a touch
