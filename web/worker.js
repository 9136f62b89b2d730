// Runs the Go program, and gives app/internal/host/web the functions that it calls.
"use strict";

importScripts("wasm_exec.js");

/** @type {ToApp[]} */
const early = [];
self.onmessage = (event) => early.push(event.data);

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
 */
function fillCanvas(canvas, bytes, width, height, stride) {
  for (let i = 0; i < bytes.length; i += 4) {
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

async function run() {
  const go = new Go();
  go.env = { GOGC: "2000" }; // little collecting of garbage until the first screen is up
  const response = await fetch("couillon.wasm");
  // Streaming is quicker, but needs a type that not every host sends.
  const { instance } = response.headers.get("Content-Type") === "application/wasm"
    ? await WebAssembly.instantiateStreaming(response, go.importObject)
    : await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
}

Object.assign(self, { listenToPage, contextOf, fillCanvas });
run().catch(console.error).finally(() => postMessage({ kind: "stopped" }));
