// The canvas and the loop of frames.

import { ask, isConnected } from "./bridge.js";
import { readGamepads } from "./gamepads.js";
import { byId, showFailure } from "./screen.js";

const HIDDEN_FRAME_MILLISECONDS = 500;
/** The engine reads this once, so on another screen the browser scales the picture. */
const ratio = devicePixelRatio;
let [started, stopped] = [false, false];

/** Does something that needs the engine, unless that has not started or has stopped. @param {() => void} act */
export const whileRunning = (act) => void (started && !stopped && act());

/** @param {string} why */
export function stop(why) {
  if (stopped) return;
  stopped = true;
  showFailure(why);
}

/** @returns {[number, number]} */
function fitCanvas() {
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * ratio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * ratio));
  return [canvas.width, canvas.height];
}

/** @param {number} pause Milliseconds to rest after each frame. */
export function runFrames(pause) {
  let resized = false;
  started = true;
  const frame = () => {
    if (stopped) return;
    if (resized) wasm_exports.resize(...fitCanvas());
    resized = false;
    readGamepads();
    wasm_exports.frame();
    byId("cover").hidden = !stopped;
  };
  const next = () => requestAnimationFrame(() => (frame(), pause ? setTimeout(next, pause) : next()));
  next();
  new ResizeObserver(() => (resized = true)).observe(canvas);

  // A hidden tab gets no frames and few timers, but a worker's timer goes on, and so the player keeps their place.
  const ticking = `setInterval(() => postMessage(0), ${HIDDEN_FRAME_MILLISECONDS})`;
  let rested = 0;
  new Worker(URL.createObjectURL(new Blob([ticking], { type: "text/javascript" }))).onmessage = () => {
    if (!document.hidden || !isConnected() || performance.now() < rested) return;
    frame();
    rested = performance.now() + HIDDEN_FRAME_MILLISECONDS / 2;
  };

  // A tab is closed with no warning, and being hidden is the last that it surely hears.
  const save = () => whileRunning(() => (ask("save"), frame()));
  addEventListener("beforeunload", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  canvas.addEventListener("webglcontextlost", () => {
    try {
      save();
    } finally {
      stop("The browser has taken WebGL away from this page. Your files are kept: reload it, and choose Continue.");
    }
  });
}

export const imports = { dpi_scale: () => ratio, setup_canvas_size: fitCanvas };
