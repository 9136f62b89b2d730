// Files and the clipboard.
import { isMobile } from "./device.js";
import { byId } from "./link.js";

/** @type {Record<string, string | undefined>} */
const types = { json: "application/json", csv: "text/csv", pdf: "application/pdf", png: "image/png", txt: "text/plain" };

/**
 * A browser opens a picker or a share sheet only just after a tap. If preparing
 * took longer than that, this asks for another, and tells whether it came.
 * @param {WordKey} label
 * @returns {Promise<boolean>}
 */
async function freshTap(label) {
  if (navigator.userActivation?.isActive) return true;
  const prompt = /** @type {HTMLDialogElement} */ (byId("prompt"));
  byId("go-on").textContent = window.say(label);
  byId("cancel").textContent = window.say("cancel");
  prompt.returnValue = "";
  prompt.showModal();
  return new Promise((resolve) => { prompt.onclose = () => resolve(prompt.returnValue !== ""); });
}

/** @returns {Promise<{content?: Uint8Array, error?: string}>} neither, if no file was chosen */
export async function openFile() {
  if (!await freshTap("choose")) return {};
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.value = "";
  await new Promise((closed) => {
    picker.onchange = picker.oncancel = closed;
    picker.click();
  });
  const file = picker.files?.[0];
  try {
    return file ? { content: new Uint8Array(await file.arrayBuffer()) } : {};
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/**
 * A desktop's share sheet cannot save to a folder, so there the file is downloaded.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 * @returns {Promise<"shared" | "downloaded" | "">} nothing, if the user cancelled
 */
export async function shareFile(name, content) {
  const file = new File([content], name, { type: types[name.slice(name.lastIndexOf(".") + 1)] });
  if (isMobile() && navigator.canShare?.({ files: [file] })) {
    if (!await freshTap("share")) return "";
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "";
      // Chromium shares only some types of file, and a backup's is not among them.
    }
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000); // the user may first be asked where to save it
  return "downloaded";
}

export async function readClipboard() {
  return await navigator.clipboard?.readText?.().catch(() => "") ?? "";
}
