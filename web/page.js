// Starts the app, and passes its messages on to the parts of the page.
import { keepAwake } from "./awake.js";
import { followDepth, forgetLink } from "./back.js";
import { expectRing, ring } from "./bell.js";
import { askToKeepStorage, describeWindow, hadHistory, keepHadHistory, setFullScreen, watchWindow } from "./device.js";
import { focusField, showElements } from "./elements.js";
import { openFile, readClipboard, shareFile, shareLink, viewDownload } from "./files.js";
import { listenToInput } from "./input.js";
import { byId, joinWorker, send, startWorker, stopWorker } from "./link.js";
import { keepOffline, noteRest, watchForUpdates } from "./offline.js";
import { closeSecondWindow, openSecondWindow, raiseSecondWindow } from "./second-window.js";
import { expectSpeech, speak } from "./speech.js";

let isLive = false;

function goLive() {
  isLive = byId("slate").hidden = true;
  byId("last-board").remove(); // it is out of date after the first deal
  document.fonts.load("1em Chalk").catch(() => {}); // for the fields, which can do without
  listenToInput();
  if (window.isSecondWindow) return;
  forgetLink(history.state?.depth ?? 0);
  watchForUpdates();
  askToKeepStorage();
}

/** @param {WordKey} why */
function stop(why) {
  stopWorker();
  closeSecondWindow();
  keepAwake(false);
  window.showSlate(why);
}

/** @param {FromApp} message */
async function receive(message) {
  switch (message.kind) {
    case "screen":
      showElements(message);
      if (!isLive) goLive();
      if (window.isSecondWindow) return;
      followDepth(message.depth);
      return noteRest(message.atRest, message.depth === 0);
    case "focus": return focusField(message.id);
    case "awake": return keepAwake(message.on);
    case "expectSpeech": return expectSpeech();
    case "speak": return speak(message.text, message.language);
    case "fullScreen": return setFullScreen(message.on);
    case "open": return send({ kind: "answer", question: message.question, ...await openFile() });
    case "share": return send({ kind: "answer", question: message.question, ...await shareFile(message.name, message.content) });
    case "shareLink": return send({ kind: "answer", question: message.question, text: await shareLink(message.link) });
    case "paste": return send({ kind: "answer", question: message.question, text: await readClipboard() });
    case "restart": return window.restart(message.note, message.note === "");
    case "hadHistory": return keepHadHistory(message.on);
    case "expectRing": return expectRing();
    case "ring": return ring();
    case "view": return viewDownload();
    case "openWindow": return openSecondWindow(message.port, message.title);
    case "raiseWindow": return raiseSecondWindow();
    case "closeWindow": return closeSecondWindow();
    case "elsewhere": return stop("elsewhere");
    case "stopped": return stop("failed");
  }
}

async function start() {
  if (window.isSecondWindow) {
    joinWorker(receive);
  } else {
    await keepOffline();
    startWorker(receive);
  }
  await watchWindow();
  const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas")).transferControlToOffscreen();
  const { note = "", depth } = history.state ?? {};
  if (note) history.replaceState({ depth }, "");
  const { lang: language, dataset: { build = "" } } = document.documentElement;
  const address = new URL(".", location.href).href, link = window.newLink();
  send({ kind: "start", canvas, window: describeWindow(), language, build, note, address, link, hadHistory: hadHistory() }, [canvas]);
}

if (window.canStart) start();
