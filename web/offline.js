// The page's side of the service worker.
import { byId, stopWorker } from "./link.js";

/**
 * On a first visit, waits until the service worker holds the whole app, so that
 * an app which has been seen also opens offline. Without a service worker, the app comes straight from the network.
 */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (workers?.controller) return;
  window.showSlate("loading");
  if (!workers) return;
  workers.onmessage = (event) => { /** @type {HTMLProgressElement} */ (byId("progress")).value = event.data; };
  try {
    const { active, installing, waiting } = await workers.register("service-worker.js", { updateViaCache: "none" });
    const first = installing ?? waiting;
    if (active || !first) return;
    await new Promise((settled) => {
      workers.oncontrollerchange = settled;
      first.onstatechange = () => { if (first.state === "redundant") settled(null); };
    });
  } catch (error) {
    console.warn("The app will not open offline:", error);
  }
}

/** How long after a touch the app may restart for an update, in milliseconds. */
const pause = 20_000;

let atRest = false;
let atHome = false;
let touchedAt = -Infinity; // since the app last came into view
let isReady = () => false;
let timer = 0;

function takeUpdateIfDue() {
  clearTimeout(timer);
  if (!atRest || !isReady()) return;
  const wait = touchedAt + pause - performance.now();
  if (wait > 0) {
    timer = setTimeout(takeUpdateIfDue, wait);
    return;
  }
  isReady = () => false;
  stopWorker();
  window.restart(atHome ? "updated at home" : "", true);
}

/**
 * @param {boolean} rests whether the app could be started again now
 * @param {boolean} onFirstScreen
 */
export function noteRest(rests, onFirstScreen) {
  [atRest, atHome] = [rests, onFirstScreen];
  takeUpdateIfDue();
}

/** A home-screen app may be resumed for months and never loaded, so it looks for itself whenever it comes into view. */
export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (!registration) return;
  const serving = workers.controller;
  isReady = () => Boolean(registration.waiting) || serving !== null && workers.controller !== serving; // another tab may have taken it
  const watch = () => registration.installing?.addEventListener("statechange", takeUpdateIfDue);
  const look = () => {
    touchedAt = -Infinity;
    takeUpdateIfDue();
    if (document.hidden) return;
    registration.active?.postMessage("fill cache");
    registration.update().catch(() => {}); // there may be no network
  };
  for (const kind of ["pointerdown", "keydown", "click"]) addEventListener(kind, () => { touchedAt = performance.now(); }, { capture: true });
  registration.onupdatefound = watch;
  document.addEventListener("visibilitychange", look);
  watch();
  look();
}
