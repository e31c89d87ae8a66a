// A page cannot read the machine's fonts, but it can draw with them. So it draws each letter that the engine lacks, and
// traces the picture into a font of its own.

import { EM, trueType } from "./truetype.js";

/** Pixels in an em, as a letter is drawn. Its picture has room on every side for what sticks out. */
const SIZE = 64;
const [SIDE, LEFT, BASELINE] = [2 * SIZE, SIZE / 2, 1.5 * SIZE];
/** How far a simplified outline may stray, in those pixels. */
const TOLERANCE = 0.2;
/** Anyone in a chat can ask for more. */
const MOST_LETTERS = 8000;
const UNASSIGNED = "\u{10ffff}";

/** @typedef {[number, number]} Point */
/** @type {Map<number, import("./truetype.js").Glyph>} */
const glyphs = new Map();
let drawnFor;

/** The loops around the ink, by marching squares. Each runs clockwise, and a hole's the other way.
 * @param {ImageData} picture @returns {Point[][]} */
function trace({ data }) {
  const ink = (pixel) => data[4 * pixel + 3] - 127.5;
  const cuts = new Map();
  for (let pixel = 0; pixel < SIDE * (SIDE - 1) - 1; pixel++) {
    const inked = (ink(pixel) > 0) + (ink(pixel + 1) > 0) + (ink(pixel + SIDE + 1) > 0) + (ink(pixel + SIDE) > 0);
    if (inked % 4 === 0) continue;
    const corners = [pixel, pixel + 1, pixel + SIDE + 1, pixel + SIDE, pixel];
    // A side is named by its first pixel, and by whether it runs down.
    const sides = [2 * pixel, 2 * (pixel + 1) + 1, 2 * (pixel + SIDE), 2 * pixel + 1];
    const crossed = [0, 1, 2, 3].filter((side) => ink(corners[side]) * ink(corners[side + 1]) < 0);
    crossed.forEach((side, index) => ink(corners[side]) > 0 && cuts.set(sides[side], sides[crossed[(index + 1) % crossed.length]]));
  }
  const place = (side) => {
    const [pixel, isDown] = [side >> 1, side & 1];
    const part = ink(pixel) / (ink(pixel) - ink(pixel + (isDown ? SIDE : 1)));
    return [(pixel % SIDE) + 0.5 + (isDown ? 0 : part), Math.floor(pixel / SIDE) + 0.5 + (isDown ? part : 0)];
  };
  const loops = [];
  for (let side of cuts.keys()) {
    const loop = [];
    for (let next; (next = cuts.get(side)) !== undefined; side = next) {
      loop.push(place(side));
      cuts.delete(side);
    }
    loops.push(loop);
  }
  return loops;
}

/** Douglas and Peucker's method. It leaves out the last point. @param {Point[]} line @returns {Point[]} */
function simplify(line) {
  const [[x1, y1], [x2, y2]] = [line[0], line.at(-1)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const strays = line.map(([x, y]) => Math.abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) / length);
  const most = Math.max(...strays);
  const split = strays.indexOf(most);
  return most > TOLERANCE ? [...simplify(line.slice(0, split + 1)), ...simplify(line.slice(split))] : [line[0]];
}

/** @param {CanvasRenderingContext2D} pen @param {string} letter @returns {import("./truetype.js").Glyph} */
function draw(pen, letter) {
  pen.clearRect(0, 0, SIDE, SIDE);
  pen.fillText(letter, LEFT, BASELINE);
  // Ink at the border would leave a loop open.
  pen.clearRect(0, 0, SIDE, 1), pen.clearRect(0, SIDE - 1, SIDE, 1), pen.clearRect(0, 0, 1, SIDE), pen.clearRect(SIDE - 1, 0, 1, SIDE);
  const units = (pixels) => Math.round((pixels * EM) / SIZE);
  const contour = (loop) => [...simplify(loop), loop.at(-1)].map(([x, y]) => [units(x - LEFT), units(BASELINE - y)]);
  return { advance: units(pen.measureText(letter).width), contours: trace(pen.getImageData(0, 0, SIDE, SIDE)).map(contour) };
}

/** A font's file with these letters and the earlier ones, as far as the browser has them.
 * @param {string} letters @param {string} language It chooses among the regional shapes of a Chinese character.
 * @returns {Uint8Array} */
export function fontWith(letters, language) {
  if (drawnFor !== (drawnFor = language)) glyphs.clear();
  const sheet = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE, lang: language });
  const pen = Object.assign(sheet.getContext("2d", { willReadFrequently: true }), { font: `${SIZE}px sans-serif` });
  const box = JSON.stringify(draw(pen, UNASSIGNED));
  for (const letter of letters) {
    if (glyphs.has(letter.codePointAt(0)) || glyphs.size >= MOST_LETTERS) continue;
    const glyph = draw(pen, letter);
    if (JSON.stringify(glyph) !== box) glyphs.set(letter.codePointAt(0), glyph);
  }
  return trueType(glyphs);
}
