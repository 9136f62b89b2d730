// Runs the Go program, and gives app/internal/host/web the functions that it calls. The build puts Go's wasm_exec.js before this text.
"use strict";

/** @type {ToApp[]} */
const early = [];
self.onmessage = (event) => early.push(event.data);
// Streaming is quicker, but needs a type that not every host sends.
const compiled = fetch("couillon.wasm").then(async (response) => response.headers.get("Content-Type") === "application/wasm"
  ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer()));

/** @param {(message: ToApp) => void} receive */
function listenToPage(receive) {
  self.onmessage = (event) => receive(event.data);
  for (const message of early.splice(0)) receive(message);
}

/** WebKit on Linux crashes now and then while a worker draws on accelerated canvases. */
const drawInSoftware = /Linux.*AppleWebKit/.test(navigator.userAgent) && !navigator.userAgent.includes("Chrome");

/**
 * @param {OffscreenCanvas} canvas
 * @param {boolean} alpha whether it can be seen through
 */
function contextOf(canvas, alpha) {
  return canvas.getContext("2d", drawInSoftware ? { alpha, willReadFrequently: true } : { alpha });
}

/**
 * Puts a Go image on a canvas, which is made if there is none yet. Go's colours
 * are multiplied by their opacity, and those of ImageData are not.
 * @param {OffscreenCanvas | undefined} canvas
 * @param {Uint8ClampedArray<ArrayBuffer>} bytes
 * @param {number} width
 * @param {number} height
 * @param {number} stride the bytes in a row
 * @param {boolean} opaque
 */
function fillCanvas(canvas, bytes, width, height, stride, opaque) {
  for (let i = 0; i < bytes.length && !opaque; i += 4) {
    const opacity = bytes[i + 3];
    if (opacity !== 0 && opacity !== 255) {
      const factor = 255 / opacity;
      bytes[i] *= factor;
      bytes[i + 1] *= factor;
      bytes[i + 2] *= factor;
    }
  }
  canvas ??= new OffscreenCanvas(width, height);
  contextOf(canvas, true)?.putImageData(new ImageData(bytes, stride / 4), 0, 0);
  return canvas;
}

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let lettering;

/** @param {number} size */
function letteringAt(size) {
  lettering ??= /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  // A browser's letters are larger than the hand-written ones.
  return Object.assign(lettering, { font: `${size * 0.82}px sans-serif`, fillStyle: "white" });
}

/** @param {string} text */
const widthOf = (text) => letteringAt(100).measureText(text).width / 100;

/**
 * Writes a text in the browser's fonts, and gives how much chalk each pixel takes. The dark parts of an emoji take little.
 * @param {string} text
 * @param {number} size
 */
function maskOf(text, size) {
  const x = -Math.ceil(size * 0.2), y = -Math.ceil(size * 1.1);
  const width = Math.ceil(widthOf(text) * size) - 2 * x, height = Math.ceil(size * 1.5);
  Object.assign(letteringAt(size).canvas, { width, height });
  const context = letteringAt(size); // resizing has reset it
  context.fillText(text, -x, -y);
  const pixels = context.getImageData(0, 0, width, height).data;
  const mask = Uint8ClampedArray.from({ length: width * height }, (_, i) => {
    const [red, green, blue, opacity] = pixels.subarray(4 * i, 4 * i + 4);
    const lightness = (Math.max(red, green, blue) + 0.3 * red + 0.6 * green + 0.1 * blue) / 510;
    return opacity * Math.min(Math.max(2 * lightness - 0.6, 0.15), 1);
  });
  return { mask, x, y, width, height };
}

// A picture of the table is kept for the page to show during the next launch. It goes before every change to the history.
const boardCache = "last board", boardName = "last-board.jpg";
/** @typedef {{canvas: OffscreenCanvas, blanks: [x: number, y: number, width: number, height: number][]}} Table */
/** @type {Table | undefined} */
let table; // while it is on show
let boardVersion = 0, keptVersion = -1, keptSize = "", boardTimer = 0;

/**
 * @param {OffscreenCanvas} canvas which has just been painted
 * @param {Table["blanks"]} blanks what to leave out of its picture. Only the table has any
 */
function noteScreen(canvas, blanks) {
  table = blanks.length > 0 ? { canvas, blanks } : undefined;
  keepBoardAtRest();
}

function dropBoard() {
  boardVersion++;
  self.caches?.open(boardCache).then((cache) => cache.delete(boardName)).catch(() => {});
  keepBoardAtRest();
}

function keepBoardAtRest() {
  clearTimeout(boardTimer);
  const shown = table;
  if (shown && (keptVersion !== boardVersion || keptSize !== `${shown.canvas.width} ${shown.canvas.height}`)) {
    boardTimer = setTimeout(() => keepBoard(shown).catch(() => {}), 500); // without a picture the launch is merely blank
  }
}

/** @param {Table} shown */
async function keepBoard({ canvas, blanks }) {
  const version = boardVersion, scale = Math.min(1280 / Math.max(canvas.width, canvas.height), 1);
  [keptVersion, keptSize] = [version, `${canvas.width} ${canvas.height}`];
  const small = new OffscreenCanvas(canvas.width * scale, canvas.height * scale);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (contextOf(small, false));
  context.scale(scale, scale);
  context.drawImage(canvas, 0, 0);
  context.fillStyle = "#212a29"; // as the page
  for (const blank of blanks) context.fillRect(...blank);
  const [picture, cache] = await Promise.all([small.convertToBlob({ type: "image/jpeg", quality: 0.8 }), caches.open(boardCache)]);
  if (version === boardVersion) await cache.put(boardName, new Response(picture));
  if (version !== boardVersion) await cache.delete(boardName);
}

/**
 * Copies most of the program's data into its memory, from the file that the program names. It is not fetched sooner,
 * since Chromium needs this time to compile the functions that it knows a launch to call.
 * @param {WebAssembly.Module} program
 * @param {Uint8Array} memory
 */
async function fillMemory(program, memory) {
  /** @type {{name: string, size: number}} */
  const { name, size } = JSON.parse(new TextDecoder().decode(WebAssembly.Module.customSections(program, "memory")[0]));
  const reader = (await fetch(name)).body?.getReader();
  let filled = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    memory.set(part.value, filled);
    filled += part.value.length;
  }
  if (filled !== size) throw new Error(`${name} has ${filled} bytes, and not ${size}`);
}

async function run() {
  const go = new Go();
  go.env = { GOGC: "2000" }; // little collecting of garbage until the first screen is up
  // Intl takes long the first time, so it is asked while the program is being compiled, and only by a browser without Temporal.
  const timeZone = typeof Temporal === "undefined" ? Intl.DateTimeFormat().resolvedOptions().timeZone : Temporal.Now.timeZoneId();
  Object.assign(self, { timeZone });
  const instance = await WebAssembly.instantiate(await compiled, go.importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  // Go would grow its memory thirty times before the first screen, and each time takes long. Pages that are not used cost nothing.
  memory.grow(512);
  await fillMemory(await compiled, new Uint8Array(memory.buffer));
  await go.run(instance);
}

Object.assign(self, { listenToPage, contextOf, fillCanvas, widthOf, maskOf, noteScreen, dropBoard });
run().catch(console.error).finally(() => postMessage({ kind: "stopped" }));
