// Keeps a real element over each control and text of the canvas.
import { newCamera } from "./camera.js";
import { isMobile } from "./device.js";
import { byId, send, stage } from "./link.js";

const container = byId("elements");
/** @type {Map<string, HTMLElement>} */
let nodes = new Map();
let screen = -1;
const earlyKeyboard = byId("early-keyboard");

/** @param {EventTarget | null} node */
export const isField = (node) => node instanceof HTMLElement && node.classList.contains("field");

/** @param {Control} field */
function newField({ id, multiLine, submits }) {
  const from = { id, screen };
  const node = document.createElement(multiLine ? "textarea" : "input");
  node.autocomplete = "off";
  node.spellcheck = Boolean(multiLine); // one line holds a name, which a keyboard would "correct"
  if (!multiLine) node.enterKeyHint = submits ? "enter" : "done";
  node.onfocus = () => send({ kind: "focus", ...from });
  node.onblur = () => send({ kind: "blur", ...from });
  node.oninput = () => send({ kind: "edit", text: node.value, ...from });
  node.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || multiLine) return;
    const fields = [...nodes.values()].filter(isField);
    const next = fields[fields.indexOf(node) + 1];
    if (submits) send({ kind: "submit", ...from });
    else if (next && !isMobile()) next.focus({ preventScroll: true });
    else node.blur();
  };
  return node;
}

/** @param {Control} slider */
function newSlider({ id }) {
  const node = document.createElement("input");
  node.type = "range";
  node.oninput = () => send({ kind: "slide", id, screen, step: node.valueAsNumber });
  return node;
}

/** @param {Control} button */
function newButton({ id }) {
  const node = document.createElement("button");
  node.onclick = () => send({ kind: "click", id, screen });
  return node;
}

/** @param {Control} camera */
function newScanner({ id }) {
  const from = { id, screen };
  return newCamera((text) => send({ kind: "scan", text, ...from }), () => send({ kind: "noCamera", ...from }));
}

function newCode() {
  const node = document.createElement("div");
  node.setAttribute("role", "img");
  return node;
}

const makers = {
  button: newButton, field: newField, slider: newSlider, camera: newScanner, code: newCode,
  heading: () => document.createElement("h2"), text: () => document.createElement("p"),
};

/**
 * Leaves a text that has not changed alone, or a screen reader would say it again.
 * @param {HTMLElement} node
 * @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string | undefined} value none removes the attribute
 */
function setAttribute(node, name, value) {
  if (value) node.setAttribute(name, value);
  else node.removeAttribute(name);
}

/**
 * @param {HTMLElement} node
 * @param {Control} element
 */
function update(node, element) {
  const [x, y, width, height] = element.area ?? element.shown;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  node.className = element.role;
  setAttribute(node, "data-id", element.id);
  if (element.role === "code" || element.role === "camera") {
    node.setAttribute("aria-label", element.name);
    setAttribute(node, "data-link", element.link);
    return;
  }
  if (!(node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement)) {
    setText(node, element.name);
    node.toggleAttribute("data-leads-to-typing", Boolean(element.leadsToTyping));
    setAttribute(node, "aria-pressed", element.selected ? "true" : "");
    return;
  }
  node.setAttribute("aria-label", element.name);
  if (element.role === "slider") {
    node.setAttribute("max", String(element.last));
    node.value = String(element.step);
    return;
  }
  const [, top, , shownHeight] = element.shown;
  node.style.clipPath = shownHeight > 0 ? `inset(${top - y}px 0 ${y + height - top - shownHeight}px)` : "inset(50%)";
  node.placeholder = element.placeholder ?? "";
  if (element.text !== undefined && element.text !== node.value) node.value = element.text;
}

/** Puts the nodes in their order without moving the one that has the focus, which would lose it. */
function arrange() {
  let place = container.firstChild;
  for (const node of nodes.values()) {
    if (node === place || node === document.activeElement) place = node.nextSibling;
    else container.insertBefore(node, place);
  }
}

/** @param {ScreenMessage} message */
export function showElements(message) {
  const isNewScreen = message.screen !== screen;
  const previous = nodes;
  screen = message.screen;
  nodes = new Map();
  let texts = 0;
  for (const element of message.elements) {
    const key = `${screen} ${element.role} ${element.id ?? texts++}`;
    const node = previous.get(key) ?? makers[element.role](element);
    nodes.set(key, node);
    update(node, element);
  }
  const kept = new Set(nodes.values());
  const gone = [...previous.values()].filter((node) => !kept.has(node));
  const lostFocus = gone.some((node) => node === document.activeElement);
  for (const node of gone) node.remove();
  arrange();

  document.documentElement.lang = message.language;
  stage.style.setProperty("--text-size", `${message.textSize}px`);
  setText(byId("title"), message.title || document.title);
  setText(byId("status"), message.status);
  setAttribute(byId("status"), "data-left", message.left);
  if (document.activeElement === earlyKeyboard) return; // a field is about to take over from it
  if (isNewScreen) byId("title").blur(); // so that the new title is spoken
  if (isNewScreen || lostFocus) byId("title").focus({ preventScroll: true });
}

/** @param {EventTarget | null} node */
export const leadsToTyping = (node) => node instanceof HTMLElement && node.hasAttribute("data-leads-to-typing");

/** An iPad raises its keyboard only during a touch, but lets it pass from one field to another later. */
export function raiseKeyboard() {
  if (isField(document.activeElement)) return;
  earlyKeyboard.focus({ preventScroll: true });
  setTimeout(() => earlyKeyboard.blur(), 3000); // in case no field comes
}

/** @param {string} id of a field, or none to put the keyboard away */
export function focusField(id) {
  if (id) nodes.get(`${screen} field ${id}`)?.focus({ preventScroll: true });
  else if (isField(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
}
