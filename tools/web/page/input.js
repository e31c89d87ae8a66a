// The mouse, the keyboard and the clipboard. These replace the handlers of gl.js, which follow an American keyboard,
// cannot type " or ?, and lose a drag that leaves the canvas.

import { memory } from "./bridge.js";
import { box, focusGame, followTyping, hasKeyboard } from "./typing.js";

export const [LEFT, RIGHT, MIDDLE] = [0, 1, 2];
export const NOTCH = 120;
/** Further in than the band that scrolls a map. */
const INSET = 12;
const KEYS = { Quote: 39, Slash: 47, MetaLeft: 341, MetaRight: 345 };
const V = 86;
/** What a browser gives for a key that an input method has taken. */
const COMPOSING = 229;

/** A place in the canvas's own pixels. @param {{clientX: number, clientY: number}} at @returns {[number, number]} */
export const place = ({ clientX, clientY }) => [
  (clientX * canvas.width) / canvas.clientWidth,
  (clientY * canvas.height) / canvas.clientHeight,
];

/** @param {KeyboardEvent} event @returns {number} */
function modifiers(event) {
  // Windows reports AltGr as Ctrl and Alt. A Mac's Command does what Ctrl does elsewhere.
  const plain = event.getModifierState("AltGraph");
  return (
    (event.shiftKey ? SAPP_MODIFIER_SHIFT : 0) |
    (!plain && (event.ctrlKey || event.metaKey) ? SAPP_MODIFIER_CTRL : 0) |
    (!plain && event.altKey ? SAPP_MODIFIER_ALT : 0)
  );
}

/** @param {KeyboardEvent} event @returns {number} */
const keyCode = ({ key, code }) =>
  /^[a-z]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : (KEYS[code] ?? into_sapp_keycode(code) ?? 0);

function followKeyboard() {
  const held = new Set();
  const on = (name, act) => [canvas, box].forEach((target) => target.addEventListener(name, act));
  on("keydown", (event) => {
    if (event.target === box && (event.isComposing || event.keyCode === COMPOSING || event.key === "Dead")) return;
    const [code, control] = [keyCode(event), modifiers(event) & SAPP_MODIFIER_CTRL];
    // The browser keeps its reload, address bar and tools, and only it can paste.
    if (event.key === "F12" || (control && /^[vrl]$/i.test(event.key))) return;
    event.preventDefault();
    held.add(code);
    wasm_exports.key_down(code, modifiers(event), event.repeat);
    if (!control && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
  });
  on("keyup", (event) => {
    held.delete(keyCode(event));
    wasm_exports.key_up(keyCode(event), modifiers(event));
  });
  on("blur", () => {
    for (const code of held) wasm_exports.key_up(code, 0);
    held.clear();
  });
  document.addEventListener("paste", (event) => {
    const bytes = new TextEncoder().encode(event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n"));
    if (!hasKeyboard() || bytes.length === 0) return;
    event.preventDefault();
    const at = wasm_exports.allocate_vec_u8(bytes.length);
    memory(at, bytes.length).set(bytes);
    wasm_exports.on_clipboard_paste(at, bytes.length);
    wasm_exports.key_down(V, SAPP_MODIFIER_CTRL, false);
    wasm_exports.key_up(V, 0);
  });
}

function followMouse() {
  const held = new Set();
  const button = (event) => [LEFT, MIDDLE, RIGHT][event.button] ?? -1;
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusGame();
    held.add(event.button);
    wasm_exports.mouse_down(...place(event), button(event));
  });
  addEventListener("mouseup", (event) => {
    if (held.delete(event.button)) wasm_exports.mouse_up(...place(event), button(event));
  });
  addEventListener("mousemove", (event) => {
    if (event.target === canvas || held.size > 0) wasm_exports.mouse_move(...place(event));
  });
  // A pointer that has left must not go on scrolling the map from the edge.
  canvas.addEventListener("mouseleave", ({ clientX, clientY }) => {
    const within = (value, most) => Math.max(INSET, Math.min(value, most - INSET));
    const at = { clientX: within(clientX, canvas.clientWidth), clientY: within(clientY, canvas.clientHeight) };
    if (held.size === 0) wasm_exports.mouse_move(...place(at));
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    // These count a notch as 120 on every system and at every zoom, which deltaY does not.
    wasm_exports.mouse_wheel(event.wheelDeltaX, event.wheelDeltaY);
  });
}

export function followInput() {
  followKeyboard();
  followMouse();
  followTyping();
}
