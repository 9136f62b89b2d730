// Checks the browser, and starts the page. It is in the JavaScript of 2009, so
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
    byId("message").textContent = window.say(key);
    byId("progress").hidden = key !== "loading";
    byId("retry").hidden = key !== "failed";
    byId("retry").textContent = window.say("retry");
    byId("retry").onclick = function () { location.reload(); };
    byId("elements").textContent = "";
    byId("slate").hidden = false;
  };

  if (window.isSecureContext === false) {
    window.showSlate("insecure");
  } else if (!(window.WebAssembly && window.indexedDB && navigator.locks && window.HTMLDialogElement &&
      window.OffscreenCanvasRenderingContext2D && "roundRect" in OffscreenCanvasRenderingContext2D.prototype)) {
    window.showSlate("tooOld");
  } else {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "page.js";
    script.onerror = function () { window.showSlate("failed"); };
    document.body.appendChild(script);
  }
})();
