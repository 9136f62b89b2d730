// The window, the wake lock, and how safe the storage is.
import { send, stage } from "./link.js";
import { spokenLanguages, watchVoices } from "./speech.js";

export const isMobile = () => matchMedia("(pointer: coarse)").matches;

// An iPad calls itself a Macintosh, but no Mac has a touch screen.
const isApple = /iPad|iPhone/.test(navigator.userAgent) || /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const isInstalled = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;

let persistent = false;
let wantsAwake = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);

function storage() {
  if (isApple && !isInstalled) return "tab";
  return persistent ? "" : "erasable";
}

/** @returns {WindowState} */
export function describeWindow() {
  const { width, height } = stage.getBoundingClientRect();
  return {
    width, height, density: devicePixelRatio, mobile: isMobile(), fullScreen: Boolean(document.fullscreenElement),
    storage: storage(), voices: spokenLanguages(),
  };
}

const reportWindow = () => send({ kind: "window", window: describeWindow() });

function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    reportWindow();
    watchDensity();
  }, { once: true });
}

/** Safari lays its keyboard over the page and scrolls. The app would rather have a lower window. */
function makeRoomForKeyboard() {
  const view = /** @type {VisualViewport} */ (visualViewport);
  const covered = view.scale > 1.01 ? 0 : document.documentElement.clientHeight - view.height;
  stage.style.setProperty("--covered", `${covered < 1 ? 0 : covered}px`);
  scrollTo(0, 0);
}

export async function watchWindow() {
  persistent = await navigator.storage?.persisted().catch(() => false) ?? false;
  new ResizeObserver(reportWindow).observe(stage);
  watchDensity();
  watchVoices(reportWindow);
  visualViewport?.addEventListener("resize", makeRoomForKeyboard);
  visualViewport?.addEventListener("scroll", makeRoomForKeyboard);
  document.addEventListener("fullscreenchange", reportWindow);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) send({ kind: "shown" });
    keepAwake(wantsAwake);
  });
  // Safari gives a wake lock only after a touch.
  addEventListener("pointerup", () => keepAwake(wantsAwake));
  // Chromium decides by whether the app is installed.
  addEventListener("appinstalled", askToKeepStorage);
}

export async function askToKeepStorage() {
  if (persistent) return;
  persistent = await navigator.storage?.persist().catch(() => false) ?? false;
  if (persistent) reportWindow();
}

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
}

/** @param {boolean} full */
export function setFullScreen(full) {
  const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(reportWindow);
}
