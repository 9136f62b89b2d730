// Makes the browser's Back go up a screen, by keeping an entry in its history
// for each open screen. One entry, put back after each use, would not do:
// browsers skip entries that were added without a tap.
import { send } from "./link.js";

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

addEventListener("popstate", () => {
  const byUser = !travelling;
  travelling = false;
  if (byUser && current() < wanted) {
    send({ kind: "key", key: "Escape", text: "", repeat: false });
  } else {
    followDepth(wanted);
  }
});
