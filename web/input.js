// Passes fingers, the mouse and the keys on to the app, which decides what they mean.
import { focusField, isField, leadsToTyping, raiseKeyboard } from "./elements.js";
import { byId, send, stage } from "./link.js";

/** How long after a finger has lifted the browser may still make a click of it, in milliseconds. */
const clickDelay = 500;

/** @type {Record<string, string | undefined>} the keys that write nothing, by their names in package host */
const namedKeys = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Home: "Home", End: "End",
  PageUp: "PageUp", PageDown: "PageDown", Enter: "Enter", Backspace: "Backspace", Escape: "Escape",
};

/** @type {Set<number>} */
const pointersDown = new Set();
let liftedAt = -Infinity;

/** @param {MouseEvent} event */
function placeOf(event) {
  const { left, top } = stage.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {PointerEvent} event */
function report(event) {
  if (!pointersDown.has(event.pointerId)) return;
  const kind = /** @type {PointerKind} */ (event.type);
  send({ kind, pointer: event.pointerId, time: event.timeStamp, ...placeOf(event) });
  if (kind === "pointerup" || kind === "pointercancel") pointersDown.delete(event.pointerId);
  if (kind === "pointerup") liftedAt = event.timeStamp;
}

/** @param {PointerEvent} event */
function press(event) {
  const byFinger = event.pointerType === "touch";
  // A screen reader may make up a press that is nowhere near its button. The click that follows serves instead.
  const madeUp = !byFinger && document.elementFromPoint(event.clientX, event.clientY) !== event.target;
  if (event.button !== 0 || madeUp || !byId("slate").hidden || isField(event.target) && !byFinger) return;
  pointersDown.add(event.pointerId);
  report(event);
  if (!isField(event.target) && !leadsToTyping(event.target)) focusField("");
}

/**
 * A touch has been reported already. Other clicks come from a key or a screen reader, and go to their button.
 * @param {MouseEvent} event
 */
function dropClickOfTouch(event) {
  if (event.timeStamp - liftedAt < clickDelay) event.stopPropagation();
  liftedAt = -Infinity;
}

/**
 * Keeps the browser from moving the focus, opening a menu or making a click, except in a field.
 * @param {Event} event
 */
function preventOutsideFields(event) {
  if (event.cancelable && !isField(event.target) && byId("slate").hidden) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function keyOf(event) {
  const letter = event.key.toUpperCase();
  // A Belgian keyboard, and so a scanner that acts as one, writes the "#" of a link with AltGr.
  if (event.getModifierState("AltGraph") && [...event.key].length === 1) return letter;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "Z") return event.shiftKey ? "Ctrl+Y" : "Ctrl+Z";
    return letter === "Y" || letter === "V" ? `Ctrl+${letter}` : undefined;
  }
  if (event.altKey) return undefined;
  return [...event.key].length === 1 ? letter : namedKeys[event.key];
}

/** @param {KeyboardEvent} event */
function strike(event) {
  liftedAt = -Infinity;
  const key = keyOf(event);
  const worksButton = event.target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (worksButton && event.repeat) event.preventDefault();
  if (!key || worksButton || event.isComposing || isField(event.target) && key !== "Escape" || byId("prompt").hasAttribute("open")) return;
  event.preventDefault();
  send({ kind: "key", key, text: key === event.key.toUpperCase() ? event.key : "", repeat: event.repeat });
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  const pointsPerStep = [1, 32, stage.clientHeight][event.deltaMode];
  if (!event.ctrlKey) send({ kind: "wheel", by: event.deltaY * pointsPerStep, ...placeOf(event) });
}

export function listenToInput() {
  stage.addEventListener("pointerdown", press);
  // On the window, since the element that was pressed may be gone before the finger lifts.
  for (const kind of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) addEventListener(kind, report);
  stage.addEventListener("click", dropClickOfTouch, { capture: true });
  for (const kind of ["mousedown", "touchend", "contextmenu", "gesturestart"]) stage.addEventListener(kind, preventOutsideFields);
  stage.addEventListener("touchend", (event) => { if (leadsToTyping(event.target)) raiseKeyboard(); });
  stage.addEventListener("wheel", turnWheel, { passive: true });
  addEventListener("keydown", strike);
}
