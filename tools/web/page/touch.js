// Fingers stand in for the mouse, so that a game needs no code for them. A tap is a click, a long press a right click,
// and a drag a drag. Two fingers move the board, and pinch to zoom.

import { ask } from "./bridge.js";
import { whileRunning } from "./frames.js";
import { LEFT, MIDDLE, NOTCH, RIGHT, place } from "./input.js";
import { focusGame } from "./typing.js";

const LONG_PRESS_MILLISECONDS = 500;
/** A finger that moves further than this, in the page's pixels, is dragging. */
const SLACK = 14;
/** A pinch of this ratio is one notch of the wheel. */
const PINCH = 1.3;

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const middle = (a, b) => ({ clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });

/** Tells the engine whether the player is using a finger, so that hints can say so. */
function reportPointer() {
  const tell = (touch) => whileRunning(() => ask({ touch }));
  canvas.addEventListener("pointerdown", (event) => tell(event.pointerType !== "mouse"));
  // The engine cannot be asked until its start has returned.
  if (matchMedia("(pointer: coarse)").matches) setTimeout(tell, 0, true);
}

export function followTouch() {
  reportPointer();
  /** A finger that may still be a tap, the button that is down, where the pointer is, and how far apart two fingers were. */
  let [tap, button, at, spread] = [null, null, null, 0];
  const move = (to) => wasm_exports.mouse_move(...place((at = to)));
  const press = (which) => wasm_exports.mouse_down(...place(at), (button = which));
  const release = () => {
    if (button !== null) wasm_exports.mouse_up(...place(at), button);
    [tap, button] = [null, null];
  };
  const on = (name, act) => canvas.addEventListener(name, (event) => (event.preventDefault(), act(event, ...event.targetTouches)));

  on("touchstart", (event, first, second) => {
    release();
    move(second ? middle(first, second) : first);
    if (!second) return (tap = event);
    spread = distance(first, second);
    press(MIDDLE);
  });
  on("touchmove", (_, first, second) => {
    if (tap && distance(at, first) > SLACK) (tap = null), press(LEFT);
    if (button === LEFT) move(first);
    if (button !== MIDDLE || !second) return;
    move(middle(first, second));
    const notches = Math.trunc(Math.log(distance(first, second) / spread) / Math.log(PINCH));
    if (notches === 0 || !Number.isFinite(notches)) return;
    spread *= PINCH ** notches;
    wasm_exports.mouse_wheel(0, notches * NOTCH);
  });
  on("touchend", (event) => {
    // By the events' own times, since a slow frame delays their handlers.
    if (tap) press(event.timeStamp - tap.timeStamp > LONG_PRESS_MILLISECONDS ? RIGHT : LEFT);
    // A phone shows its keyboard only in answer to a touch.
    if (tap) focusGame();
    release();
  });
  on("touchcancel", release);
}
