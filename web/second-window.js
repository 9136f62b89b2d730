// Opens the projector's window. That is this same page, which draws for the first one's worker through a port.
import { openWindow } from "./files.js";

/** @type {Window | undefined} */
let opened;

/**
 * @param {MessagePort} port
 * @param {string} title
 */
export async function openSecondWindow(port, title) {
  window.forSecondWindow = { port, title };
  opened = await openWindow("projector", "./?second-window", "popup,width=1000,height=620");
  // No event tells of a window that is closed before it has loaded.
  const watch = setInterval(() => {
    if (opened && !opened.closed) return;
    clearInterval(watch);
    port.postMessage({ kind: "closed" });
  }, 200);
}

export const raiseSecondWindow = () => opened?.focus();

export const closeSecondWindow = () => opened?.close();

addEventListener("pagehide", closeSecondWindow);
