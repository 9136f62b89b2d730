// The page's fixed parts, and its link to the worker in which the app runs.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = byId("stage");

/** @type {Worker | undefined} */
let worker;

export const stopWorker = () => worker?.terminate();

/** @param {(message: FromApp) => void} receive */
export function startWorker(receive) {
  worker = window.earlyWorker ?? window.startProgram();
  if (worker.hasFailed) receive({ kind: "stopped" });
  worker.onmessage = (event) => receive(event.data);
  worker.onerror = () => receive({ kind: "stopped" });
  // A page that the browser keeps for its Back button would keep the worker's lock, and so keep every other page out.
  addEventListener("pagehide", stopWorker);
  addEventListener("pageshow", (event) => { if (event.persisted) window.restart("", false); });
}

/**
 * @param {ToApp} message
 * @param {Transferable[]} [handedOver]
 */
export function send(message, handedOver = []) {
  worker?.postMessage(message, handedOver);
}
