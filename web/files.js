// Files and the clipboard.
import { isApple, isMobile } from "./device.js";
import { byId } from "./link.js";

/** @type {Record<string, string | undefined>} */
const types = { json: "application/json", csv: "text/csv", pdf: "application/pdf", png: "image/png", txt: "text/plain" };

/** What Android's share sheet takes. It refuses the rest only once it is asked to share them. */
const androidShares = ["csv", "pdf", "png", "txt"];

/**
 * A browser opens a picker, a window or a share sheet only just after a tap. If preparing took longer than that, this asks for another.
 * @template T
 * @param {WordKey} label
 * @param {() => Promise<T>} open
 * @returns {Promise<T | undefined>} nothing, if that tap did not come
 */
async function afterTap(label, open) {
  try {
    if (navigator.userActivation?.isActive) return await open();
  } catch (error) {
    if (!isNamed(error, "NotAllowedError")) throw error;
  }
  const prompt = /** @type {HTMLDialogElement} */ (byId("prompt"));
  byId("go-on").textContent = window.say(label);
  byId("cancel").textContent = window.say("cancel");
  prompt.showModal();
  return new Promise((resolve) => {
    byId("go-on").onclick = () => resolve(open()); // within the tap itself, which is over by the time that the dialog has closed
    prompt.onclose = () => resolve(undefined);
  });
}

/**
 * @param {WordKey} label for the tap, should the browser want one
 * @param {string} address
 * @param {string} [features]
 */
export function openWindow(label, address, features) {
  return afterTap(label, async () => {
    const opened = window.open(address, "_blank", features);
    if (!opened) throw new DOMException("the window was blocked", "NotAllowedError");
    return opened;
  }).catch(() => undefined);
}

/** @type {File | undefined} */
let downloaded;

export function viewDownload() {
  if (downloaded) openWindow("view", addressOf(downloaded));
}

/** @param {File} file */
function addressOf(file) {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), 600_000); // the user may first be asked where to save it
  return address;
}

/**
 * @param {unknown} error
 * @param {string} name
 */
const isNamed = (error, name) => error instanceof DOMException && error.name === name;

/** @returns {Promise<File | undefined>} */
function pickFile() {
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.value = "";
  return new Promise((closed) => {
    picker.onchange = picker.oncancel = () => closed(picker.files?.[0]);
    picker.showPicker(); // where WebKit would ignore a click(), this opens it or throws
  });
}

/** @returns {Promise<{content?: Uint8Array, error?: string}>} neither, if no file was chosen */
export async function openFile() {
  try {
    const file = await afterTap("choose", pickFile);
    return file ? { content: new Uint8Array(await file.arrayBuffer()) } : {};
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/** @param {string} name */
const extensionOf = (name) => name.slice(name.lastIndexOf(".") + 1);

/**
 * A desktop's share sheet cannot save to a folder, so there the file is downloaded.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 * @returns {Promise<{text: "shared" | "downloaded" | "", name: string}>} no text, if the user cancelled
 */
export async function shareFile(name, content) {
  const fileNamed = (/** @type {string} */ as) => new File([content], as, { type: types[extensionOf(as)] ?? "application/octet-stream" });
  const shared = fileNamed(isApple ? name : name.replace(/\.json$/, ".txt")); // a restore goes by what a file holds
  if (isMobile() && (isApple || androidShares.includes(extensionOf(shared.name))) && navigator.canShare?.({ files: [shared] })) {
    try {
      const done = await afterTap("share", () => navigator.share({ files: [shared] }).then(() => true));
      return { text: done ? "shared" : "", name: shared.name };
    } catch (error) {
      if (isNamed(error, "AbortError")) return { text: "", name };
    }
  }
  const link = document.createElement("a");
  const file = fileNamed(name);
  downloaded = extensionOf(name) === "pdf" ? file : undefined;
  link.href = addressOf(file);
  link.download = name;
  link.click();
  return { text: "downloaded", name };
}

/**
 * @param {string} link
 * @returns {Promise<"copied" | "">} nothing, if it was shared, or if the user or the browser would not
 */
export async function shareLink(link) {
  const share = isMobile() && navigator.share ? () => navigator.share({ url: link }).then(() => /** @type {const} */ ("")) : undefined;
  const copy = () => navigator.clipboard.writeText(link).then(() => /** @type {const} */ ("copied"));
  return await afterTap("sendLink", /** @type {() => Promise<"copied" | "">} */ (share ?? copy)).catch(() => undefined) ?? "";
}

export async function readClipboard() {
  return await navigator.clipboard?.readText?.().catch(() => "") ?? "";
}
