// Plays what the engine's mixer makes, through a short queue that each frame tops up.

import { memory } from "./bridge.js";

const QUEUED_SECONDS = 0.15;
/** A queue that has run dry starts again this far ahead. */
const LEAD_SECONDS = 0.02;

/** @type {AudioContext | undefined} */
let context;
/** When the queue ends, in samples of the context's clock. */
let end = 0;
let asked = 0;

const isAudible = () => context?.state === "running" && !document.hidden;

export const imports = {
  /** How many stereo samples the queue lacks. A browser allows no sound before the first click or key. */
  sound_wanted(sampleRate) {
    const passed = Math.min(1, (performance.now() - asked) / 1000);
    asked = performance.now();
    if (navigator.userActivation.hasBeenActive) context ??= new AudioContext({ sampleRate });
    if (context?.state === "suspended") context.resume();
    // What cannot be heard is still played out, or it would all come at once later.
    if (!isAudible()) return Math.floor(passed * sampleRate);
    end = Math.max(end, Math.ceil((context.currentTime + LEAD_SECONDS) * sampleRate));
    return Math.max(0, Math.floor((context.currentTime + QUEUED_SECONDS) * sampleRate) - end);
  },
  sound_play(at, length) {
    if (!isAudible()) return;
    const samples = new Float32Array(memory(at, length * 8).slice().buffer);
    const buffer = context.createBuffer(2, length, context.sampleRate);
    for (const side of [0, 1]) buffer.copyToChannel(samples.filter((_, index) => index % 2 === side), side);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(end / context.sampleRate);
    end += length;
  },
};
