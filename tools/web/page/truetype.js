// Writes a TrueType file of straight outlines, with only the tables that the engine reads.

/** @typedef {{advance: number, contours: [number, number][][]}} Glyph */

export const EM = 1000;
/** The built-in font's, so that the two share a baseline. */
const [ASCENT, DESCENT, LINE_GAP] = [932, -189, 28];
const ON_CURVE = 1;

// All below are lists of 16-bit words.
const long = (number) => [number >>> 16, number & 0xffff];
const zeros = (count) => Array(count).fill(0);
const tag = (name) => [0, 2].map((at) => (name.charCodeAt(at) << 8) | name.charCodeAt(at + 1));

/** @type {WeakMap<Glyph, Uint16Array>} */
const written = new WeakMap();

/** @param {Glyph} glyph @returns {Uint16Array} */
function outline(glyph) {
  if (written.has(glyph)) return written.get(glyph);
  const points = glyph.contours.flat();
  let last = -1;
  const ends = glyph.contours.map((contour) => (last += contour.length));
  // A point's flag is one byte, so a last point is doubled to fill a word.
  if (points.length % 2) points.push(points.at(-1)), ends[ends.length - 1]++;
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const steps = (values) => values.map((value, index) => value - (values[index - 1] ?? 0));
  const flags = Array(points.length / 2).fill((ON_CURVE << 8) | ON_CURVE);
  written.set(glyph, Uint16Array.from(points.length ? [ends.length, ...bounds, ...ends, 0, ...flags, ...steps(xs), ...steps(ys)] : []));
  return written.get(glyph);
}

/** @param {Map<number, Glyph>} glyphs By code point. @returns {Uint8Array} */
export function trueType(glyphs) {
  const codes = [...glyphs.keys()].sort((a, b) => a - b);
  // The first stands for a missing letter.
  const all = [{ advance: 0, contours: [] }, ...codes.map((code) => glyphs.get(code))];
  const outlines = all.map(outline);
  let end = 0;
  const groups = codes.flatMap((code, index) => [code, code, index + 1].flatMap(long));
  // Each is in parts, and they are in the order of their names.
  const tables = Object.entries({
    cmap: [[0, 1, 3, 10, ...long(12), 12, 0, ...long(16 + 2 * groups.length), 0, 0, ...long(codes.length)], groups],
    glyf: outlines,
    head: [[1, ...zeros(5), ...long(0x5f0f3cf5), 0, EM, ...zeros(8), -EM, -EM, 2 * EM, 2 * EM, 0, 0, 2, 1, 0]],
    hhea: [[1, 0, ASCENT, DESCENT, LINE_GAP, ...zeros(12), all.length]],
    hmtx: all.map((glyph, index) => [glyph.advance, outlines[index][1] ?? 0]),
    loca: [long(0), ...outlines.map((words) => long((end += 2 * words.length)))],
    maxp: [[0, 0x5000, all.length]],
  });
  let size = 12 + 16 * tables.length;
  const directory = tables.map(([name, parts]) => {
    const [start, length] = [size, parts.reduce((sum, part) => sum + 2 * part.length, 0)];
    size += length;
    return [...tag(name), 0, 0, ...long(start), ...long(length)];
  });
  const file = new DataView(new ArrayBuffer(size));
  let at = -2;
  for (const part of [[1, 0, tables.length, 0, 0, 0], ...directory, ...tables.flatMap(([, parts]) => parts)]) {
    for (const word of part) file.setUint16((at += 2), word);
  }
  return new Uint8Array(file.buffer);
}
