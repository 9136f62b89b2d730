// On an iPad the app on the home screen shares nothing with the tab, but for the address from which it was added.
// So there a game's link stays in the address, and is opened only once. This runs before all else that reads the address.
"use strict";

// An iPad calls itself a Macintosh, but no Mac has a touch screen.
window.isApple = /iPad|iPhone/.test(navigator.userAgent) || /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

(function () {
  var key = "couillon opened game";

  // The home screen's app gets the link at every launch, and a tab only when it is reloaded.
  function memory() { return navigator.standalone ? localStorage : sessionStorage; }

  function holdsGame() { return window.isApple && /^#G/i.test(location.hash); }

  window.newLink = function () {
    try {
      return holdsGame() && memory().getItem(key) === location.hash ? "" : location.hash;
    } catch (error) {
      console.warn(error); // the app will say that it may store nothing
      return location.hash;
    }
  };

  window.keepGameLink = function () {
    try {
      if (holdsGame()) memory().setItem(key, location.hash);
    } catch (error) {
      console.warn(error);
      return false;
    }
    return holdsGame();
  };

  // A manifest that names no start address makes Safari take the page's own.
  if (holdsGame()) /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]")).href = "manifest-here.json";
})();
