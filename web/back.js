// Makes the browser's Back go up a screen, by keeping an entry in its history
// for each open screen. One entry, put back after each use, would not do:
// browsers skip entries that were added without a tap.
import { byId, send } from "./link.js";

let wanted = 0;
let travelling = false; // the page itself is going back, which is no news for the app

const current = () => /** @type {number} */ (history.state?.depth ?? 0);

/** @param {number} depth how many screens the app can go up */
export function followDepth(depth) {
  wanted = depth;
  if (travelling) return;
  for (let next = current() + 1; next <= wanted; next++) history.pushState({ depth: next }, "");
  if (current() > wanted) {
    travelling = true;
    history.go(wanted - current());
  }
}

/**
 * Takes a link out of the address, or a reload would open it again. See home-screen.js for the one that stays.
 * @param {number} depth for its entry in the history
 */
export function forgetLink(depth) {
  if (location.hash && !window.keepGameLink()) history.replaceState({ depth }, "", location.pathname + location.search);
}

/** A link that is opened in this same tab loads no page, and only adds an entry. */
function followLink() {
  if (!byId("slate").hidden) return location.reload();
  send({ kind: "link", text: location.hash });
  history.replaceState({ depth: wanted + 1 }, "");
  forgetLink(wanted + 1);
}

addEventListener("popstate", () => {
  if (window.newLink()) return followLink();
  const byUser = !travelling;
  travelling = false;
  if (byUser && current() < wanted) {
    send({ kind: "key", key: "Escape", text: "", repeat: false });
  } else {
    followDepth(wanted);
  }
});
