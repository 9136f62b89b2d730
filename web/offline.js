// The page's side of the service worker.
import { byId } from "./link.js";

/**
 * On a first visit, waits until the service worker holds the whole app, so that
 * an app which has been seen also opens offline. Later the browser itself looks
 * for updates. Without a service worker, the app comes straight from the network.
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
