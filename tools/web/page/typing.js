// Input methods and a phone's keyboard, which type only into a real text box. While the engine has a caret, an unseen
// box stands there and has the keyboard. It shows what is being composed, and hands on the finished text.

import { byId } from "./screen.js";

const [BACKSPACE, ENTER, CONTROL] = [259, 257, 341];
export const box = byId("typing");
let hasCaret = false;

/** Gives the keyboard back to the game. */
export const focusGame = () => (hasCaret ? box : canvas).focus({ preventScroll: true });
/** @returns {boolean} */
export const hasKeyboard = () => [canvas, box].includes(document.activeElement);

/** What `Caret` in engine/view says, in the canvas's own pixels. @param {{x: number, top: number, bottom: number} | null} caret */
export function placeCaret(caret) {
  const scale = canvas.clientWidth / canvas.width;
  hasCaret = caret !== null;
  if (caret) {
    const height = `${(caret.bottom - caret.top) * scale}px`;
    Object.assign(box.style, { left: `${caret.x * scale}px`, top: `${caret.top * scale}px`, height, lineHeight: height });
  }
  // Moving the keyboard lets go of held keys, which the engine cannot hear in the middle of its frame.
  queueMicrotask(() => hasKeyboard() && focusGame());
}

/** @param {number} code */
function tap(code) {
  wasm_exports.key_down(code, 0, false);
  wasm_exports.key_up(code, 0);
}

function handOn() {
  // The engine drops letters while it takes Ctrl for held, and an input method may have swallowed its release.
  wasm_exports.key_up(CONTROL, 0);
  for (const letter of box.value) wasm_exports.key_press(letter.codePointAt(0));
  box.value = box.className = "";
}

export function followTyping() {
  box.addEventListener("compositionstart", () => (box.className = "composing"));
  box.addEventListener("compositionend", handOn);
  box.addEventListener("input", (event) => event.isComposing || handOn());
  // A phone's keyboard names no keys.
  box.addEventListener("beforeinput", (event) => {
    const code = { deleteContentBackward: BACKSPACE, insertLineBreak: ENTER }[event.inputType];
    if (!code || event.isComposing) return;
    event.preventDefault();
    tap(code);
  });
}
