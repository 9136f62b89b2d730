// The window, and how safe the storage is.
import { send, stage } from "./link.js";
import { spokenLanguages, watchVoices } from "./speech.js";

export const isMobile = () => matchMedia("(pointer: coarse)").matches;

export const { isApple } = window;
const isInstalled = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;

// Before iPadOS 18.4 a wake lock does nothing in a home-screen app. One that does not tell its version may be that old.
const [, major = "0", minor = "0"] = /Version\/(\d+)\.(\d+)/.exec(navigator.userAgent) ?? /CPU (?:iPhone )?OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? [];
export const mayLock = isApple && isInstalled && Number(major) * 100 + Number(minor) < 1804;

const historyKey = "couillon history";

let persistent = false;

function storage() {
  if (isApple && !isInstalled) return "tab";
  return persistent ? "" : "erasable";
}

/** @returns {WindowState} */
export function describeWindow() {
  const { width, height } = stage.getBoundingClientRect();
  return {
    width, height, density: devicePixelRatio, mobile: isMobile(), fullScreen: Boolean(document.fullscreenElement),
    storage: storage(), voices: spokenLanguages(), mayLock, camera: Boolean(navigator.mediaDevices?.getUserMedia),
    shareSheet: isMobile() && Boolean(navigator.canShare),
  };
}

const reportWindow = () => send({ kind: "window", window: describeWindow() });

function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    reportWindow();
    watchDensity();
  }, { once: true });
}

/** Safari lays its keyboard over the page and scrolls. The app would rather have a lower window. */
function makeRoomForKeyboard() {
  const view = /** @type {VisualViewport} */ (visualViewport);
  const covered = view.scale > 1.01 ? 0 : document.documentElement.clientHeight - view.height;
  stage.style.setProperty("--covered", `${covered < 1 ? 0 : covered}px`);
  scrollTo(0, 0);
}

export async function watchWindow() {
  persistent = await navigator.storage?.persisted().catch(() => false) ?? false;
  new ResizeObserver(reportWindow).observe(stage);
  watchDensity();
  watchVoices(reportWindow);
  visualViewport?.addEventListener("resize", makeRoomForKeyboard);
  visualViewport?.addEventListener("scroll", makeRoomForKeyboard);
  document.addEventListener("fullscreenchange", reportWindow);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) send({ kind: "shown" });
  });
  // Chromium decides by whether the app is installed.
  addEventListener("appinstalled", askToKeepStorage);
}

export async function askToKeepStorage() {
  if (persistent) return;
  persistent = await navigator.storage?.persist().catch(() => false) ?? false;
  if (persistent) reportWindow();
}

/** Whether there has been a history here. It is kept apart from IndexedDB, to tell when that has been erased. */
export function hadHistory() {
  try {
    return localStorage.getItem(historyKey) !== null;
  } catch {
    return false; // the app will say that it may store nothing
  }
}

/** @param {boolean} had */
export function keepHadHistory(had) {
  if (had) localStorage.setItem(historyKey, "yes");
  else localStorage.removeItem(historyKey);
}

/** @param {boolean} full */
export function setFullScreen(full) {
  const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(reportWindow);
}
