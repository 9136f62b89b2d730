// Starts the app, and passes its messages on to the parts of the page.
import { keepAwake } from "./awake.js";
import { followDepth } from "./back.js";
import { askToKeepStorage, describeWindow, hadHistory, keepHadHistory, setFullScreen, watchWindow } from "./device.js";
import { focusField, showElements } from "./elements.js";
import { openFile, readClipboard, shareFile } from "./files.js";
import { listenToInput } from "./input.js";
import { byId, send, startWorker } from "./link.js";
import { keepOffline, noteRest, watchForUpdates } from "./offline.js";
import { expectSpeech, speak } from "./speech.js";

let isLive = false;

/** @param {FromApp} message */
async function receive(message) {
  switch (message.kind) {
    case "screen":
      showElements(message);
      followDepth(message.depth);
      noteRest(message.atRest, message.depth === 0);
      if (!isLive) {
        isLive = byId("slate").hidden = true;
        byId("last-board").remove(); // it is out of date after the first deal
        watchForUpdates();
        listenToInput();
        askToKeepStorage();
      }
      return;
    case "focus": return focusField(message.id);
    case "awake": return keepAwake(message.on);
    case "expectSpeech": return expectSpeech();
    case "speak": return speak(message.text, message.language);
    case "fullScreen": return setFullScreen(message.on);
    case "open": return send({ kind: "answer", question: message.question, ...await openFile() });
    case "share": return send({ kind: "answer", question: message.question, ...await shareFile(message.name, message.content) });
    case "paste": return send({ kind: "answer", question: message.question, text: await readClipboard() });
    case "restart": return window.restart(message.note, message.note === "");
    case "hadHistory": return keepHadHistory(message.on);
    case "stopped": return window.showSlate("failed");
  }
}

await keepOffline();
startWorker(receive);
document.fonts.load("1em Chalk").catch(() => {}); // for the fields, which can do without
await watchWindow();
const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas")).transferControlToOffscreen();
const { note = "", depth } = history.state ?? {};
if (note) history.replaceState({ depth }, "");
const { lang: language, dataset: { build = "" } } = document.documentElement;
send({ kind: "start", canvas, window: describeWindow(), language, build, note, hadHistory: hadHistory() }, [canvas]);
