// Shows what the camera sees, and reads the QR codes that are held up to it. No picture leaves the page.

/** Between two looks for a code, in milliseconds. */
const pause = 120;

/** @type {Promise<unknown> | undefined} */
let reader;

/** The reader is loaded only once it is needed, so it costs the launch nothing. */
function loadReader() {
  reader ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: "zxing.js", onload, onerror }));
  }).then(() => ZXingWASM.prepareZXingModule({ overrides: { locateFile: () => "zxing.wasm" }, fireImmediately: true }));
  reader.catch(() => { reader = undefined; });
  return reader;
}

/**
 * A video that has the camera on for as long as it is in the page.
 * @param {(text: string) => void} scanned called when a code comes into view
 * @param {() => void} failed
 */
export function newCamera(scanned, failed) {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  watch(video, scanned).catch(failed);
  return video;
}

/**
 * @param {HTMLVideoElement} video
 * @param {(text: string) => void} scanned
 */
async function watch(video, scanned) {
  await loadReader();
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1280 } } });
  const [track] = stream.getVideoTracks();
  try {
    video.srcObject = stream;
    video.toggleAttribute("data-mirror", track.getSettings().facingMode !== "environment");
    for (let last = ""; video.isConnected; await new Promise((next) => setTimeout(next, pause))) {
      if (track.readyState === "ended") throw new Error("the camera has stopped");
      if (video.paused) video.play().catch(() => {}); // also after the background, where a browser pauses it
      const text = await codeIn(video);
      if (text && text !== last) scanned(text);
      last = text || last;
    }
  } finally {
    track.stop();
  }
}

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let still;

/** @param {HTMLVideoElement} video */
async function codeIn(video) {
  const { videoWidth: width, videoHeight: height } = video;
  still ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!still || width === 0 || document.hidden) return "";
  Object.assign(still.canvas, { width, height });
  still.drawImage(video, 0, 0);
  const [code] = await ZXingWASM.readBarcodes(still.getImageData(0, 0, width, height), { formats: ["QRCode"], maxNumberOfSymbols: 1 });
  return code?.text ?? "";
}
