// The page's fixed parts, and its link to the worker in which the app runs.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = byId("stage");

/** @type {Worker | undefined} */
let worker;
/** @type {Worker | MessagePort | undefined} */
let app;

/**
 * In a second window, joins the worker of the page that opened it. Without that page, as after a reload, the window closes.
 * @param {(message: FromApp) => void} receive
 */
export function joinWorker(receive) {
  const given = /** @type {Window | null} */ (window.opener)?.forSecondWindow;
  if (!given) return window.close();
  delete window.opener.forSecondWindow;
  document.title = given.title;
  app = given.port;
  app.onmessage = (event) => receive(event.data);
}

export const stopWorker = () => worker?.terminate();

/** @param {(message: FromApp) => void} receive */
export function startWorker(receive) {
  app = worker = new Worker("worker.js");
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
  app?.postMessage(message, handedOver);
}
