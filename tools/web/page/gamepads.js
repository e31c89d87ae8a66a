// Gamepads. A page gets no events for them, so they are read before each frame.

import { ask } from "./bridge.js";

const BUTTONS = 16;
let told = "[]";

/** What `Gamepad` in the engine's gamepad/state.rs reads. An empty place keeps the numbers of the others.
 * @param {Gamepad | null} pad @returns {{buttons: number, axes: number[]}} */
const describe = (pad) => ({
  buttons: (pad?.buttons ?? []).slice(0, BUTTONS).reduce((bits, { pressed }, bit) => bits | (pressed << bit), 0),
  axes: [0, 1, 2, 3].map((axis) => pad?.axes[axis] || 0),
});

export function readGamepads() {
  // Only a secure page has them, and one in a frame may be refused them.
  let pads = [];
  try {
    pads = document.hasFocus() ? [...navigator.getGamepads()] : [];
  } catch {}
  const gamepads = pads.some(Boolean) ? pads.map(describe) : [];
  if (told !== (told = JSON.stringify(gamepads))) ask({ gamepads });
}
