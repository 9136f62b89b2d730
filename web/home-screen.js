// On an iPad the app on the home screen shares nothing with the tab, but for the address from which it was added.
// So a game's link stays in that address, and the app opens it once. This runs before all else that reads the address.
"use strict";

// An iPad calls itself a Macintosh, but no Mac has a touch screen.
window.isApple = /iPad|iPhone/.test(navigator.userAgent) || /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

window.firstGameKey = "couillon first game";

window.launchesWithGame = function () { return navigator.standalone === true && /^#G/i.test(location.hash); };

// A manifest that names no start address makes Safari take the page's own.
window.carryGame = function () {
  var carries = window.isApple && navigator.standalone !== true && /^#G/i.test(location.hash);
  if (carries) /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]")).href = "manifest-here.json";
  return carries;
};

try {
  if (window.launchesWithGame() && localStorage.getItem(window.firstGameKey) === location.hash) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
} catch (error) {
  console.warn(error); // the app will say that it may store nothing
}
window.carryGame();
