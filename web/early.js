// Compiling the program takes longest, so once it is kept on the device, that starts before the page has even been read.
// A browser too old for this is told so by boot.js, and a failure shows when page.js takes the worker over.
"use strict";

window.startProgram = function () {
  var worker = new Worker("worker.js");
  worker.onmessage = worker.onerror = function () { worker.hasFailed = true; }; // until it is started, it has nothing else to say
  fetch("couillon.wasm").then(function (response) {
    // Streaming is quicker, but needs a type that not every host sends.
    if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
    return response.arrayBuffer().then(WebAssembly.compile);
  }).catch(console.error).then(function (program) { worker.postMessage({ kind: "program", program: program }); });
  return worker;
};

window.isSecondWindow = location.search === "?second-window";

if (!window.isSecondWindow && navigator.serviceWorker && navigator.serviceWorker.controller) window.earlyWorker = window.startProgram();
