// The page's fixed parts, and its link to the worker in which the app runs.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = byId("stage");

/** @type {Worker | undefined} */
let worker;

/** @param {(message: FromApp) => void} receive */
export function startWorker(receive) {
  worker = new Worker("worker.js");
  worker.onmessage = (event) => receive(event.data);
  worker.onerror = () => receive({ kind: "stopped" });
}

/**
 * @param {ToApp} message
 * @param {Transferable[]} [handedOver]
 */
export function send(message, handedOver = []) {
  worker?.postMessage(message, handedOver);
}
