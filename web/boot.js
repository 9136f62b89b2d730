// Checks the browser, and shows the last board. It is in the JavaScript of 2009, so
// that a browser too old for the rest can still say so.
(function () {
  "use strict";

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {Language[]} */
  var languages = JSON.parse(byId("words").textContent || "");
  var spoken = languages.map(function (language) { return language.Code; });
  var wanted = (navigator.languages || [navigator.language]).map(function (name) { return name.split("-")[0].toLowerCase(); });
  document.documentElement.lang = wanted.filter(function (code) { return spoken.indexOf(code) >= 0; })[0] || spoken[0];

  window.say = function (key) {
    return languages[spoken.indexOf(document.documentElement.lang)].Words[key];
  };

  window.showSlate = function (key) {
    byId("slate").className = key === "waking" ? key : "";
    byId("message").textContent = window.say(key);
    byId("progress").hidden = key !== "loading";
    byId("retry").hidden = key !== "failed" && key !== "elsewhere";
    byId("retry").textContent = window.say("retry");
    byId("retry").onclick = function () { window.restart("", true); };
    byId("elements").textContent = "";
    byId("slate").hidden = false;
  };

  // The note goes in the page's history, which unlike its storage outlasts the browser's network process.
  window.restart = function (note, looksForUpdate) {
    var patience = 4000; // for a host that does not answer, or a worker that does not take over
    var workers = navigator.serviceWorker;
    function reload() {
      history.replaceState({ depth: history.state ? history.state.depth : 0, note: note }, "");
      location.reload();
    }
    window.showSlate("waking");
    if (!looksForUpdate || !workers) return reload();
    var timer = setTimeout(reload, patience);
    /** @param {ServiceWorkerRegistration} registration */
    function take(registration) {
      var newer = registration.installing || registration.waiting;
      clearTimeout(timer);
      if (!newer) return reload();
      if (newer.state === "installing") {
        newer.onstatechange = function () { take(registration); };
        return;
      }
      timer = setTimeout(reload, patience);
      workers.oncontrollerchange = reload;
      newer.postMessage("take over");
    }
    workers.getRegistration().then(function (registration) {
      if (!registration) return reload();
      if (registration.waiting) return take(registration);
      return registration.update().then(function () { take(registration); });
    }).catch(reload);
  };

  window.isSecondWindow = location.search === "?second-window";

  if (window.isSecureContext === false) {
    window.showSlate("insecure");
  } else if (!(window.WebAssembly && window.indexedDB && navigator.locks && window.HTMLDialogElement &&
      window.OffscreenCanvasRenderingContext2D && "roundRect" in OffscreenCanvasRenderingContext2D.prototype)) {
    window.showSlate("tooOld");
  } else {
    var board = /** @type {HTMLImageElement} */ (byId("last-board"));
    var returnsToBoard = !window.newLink() && !window.isSecondWindow;
    board.onload = function () {
      if (returnsToBoard && board.naturalWidth > 0 && !byId("slate").hidden && !byId("message").textContent) window.showSlate("waking");
    };
    board.onload(new Event("load")); // it may have come already
    window.canStart = true;
  }
})();
