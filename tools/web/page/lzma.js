// Unpacks the .lzma format. The engine is a quarter smaller in it than in gzip, the best that every browser has built in.

const HEADER_BYTES = 13;
const LONGEST_MATCH = 273;
/** States below this follow a literal, and the others a match. */
const LITERAL_STATES = 7;
/** The distance that marks the end. */
const END = -1;

/** Probabilities of a 0, out of 2048. @param {number} count @returns {Uint16Array} */
const model = (count) => new Uint16Array(count).fill(1024);

/** Its two numbers are unsigned, but are kept as signed ones, which need no boxing. */
class RangeDecoder {
  range = -1;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = HEADER_BYTES + 5;
    this.code = new DataView(bytes.buffer, bytes.byteOffset).getInt32(HEADER_BYTES + 1);
  }

  refill() {
    if (this.range >>> 24) return;
    if (this.at === this.bytes.length) throw new Error("the engine's file is damaged");
    this.range <<= 8;
    this.code = (this.code << 8) | this.bytes[this.at++];
  }

  /** @param {Uint16Array} probabilities @param {number} index @returns {number} */
  bit(probabilities, index) {
    const probability = probabilities[index];
    const bound = Math.imul(this.range >>> 11, probability);
    const isOne = this.code >>> 0 >= bound >>> 0;
    this.range = isOne ? (this.range - bound) | 0 : bound;
    if (isOne) this.code = (this.code - bound) | 0;
    probabilities[index] += isOne ? -(probability >> 5) : (2048 - probability) >> 5;
    this.refill();
    return isOne ? 1 : 0;
  }

  /** Bits that are as likely to be 0 as 1. @param {number} count @returns {number} */
  directBits(count) {
    let value = 0;
    while (count--) {
      this.range >>>= 1;
      const isOne = this.code >>> 0 >= this.range;
      if (isOne) this.code = (this.code - this.range) | 0;
      value = (value << 1) | (isOne ? 1 : 0);
      this.refill();
    }
    return value;
  }

  /** The highest bit first. @param {Uint16Array} probabilities @param {number} root @param {number} bits @returns {number} */
  tree(probabilities, root, bits) {
    let node = 1;
    while (node >> bits === 0) node = (node << 1) | this.bit(probabilities, root + node);
    return node - (1 << bits);
  }

  /** The lowest bit first. @param {Uint16Array} probabilities @param {number} root @param {number} bits @returns {number} */
  reversedTree(probabilities, root, bits) {
    const value = this.tree(probabilities, root, bits);
    let reversed = 0;
    for (let place = 0; place < bits; place++) reversed = (reversed << 1) | ((value >> place) & 1);
    return reversed;
  }

  /** A match's length, less 2. Its model has two choices, and trees for short, middling and long ones.
   * @param {Uint16Array} lengths @returns {number} */
  length(lengths) {
    if (!this.bit(lengths, 0)) return this.tree(lengths, 8, 3);
    return this.bit(lengths, 1) ? 16 + this.tree(lengths, 24, 8) : 8 + this.tree(lengths, 16, 3);
  }

  /** After a match, its bits are predicted from the byte that would have continued that, for as long as they agree.
   * @param {Uint16Array} literals @param {number} root @param {number | null} predicted @returns {number} */
  literal(literals, root, predicted) {
    let node = 1;
    for (let place = 7, agrees = predicted !== null; place >= 0; place--) {
      const expected = (predicted >> place) & 1;
      const bit = this.bit(literals, root + (agrees ? 0x100 + (expected << 8) : 0) + node);
      agrees &&= bit === expected;
      node = (node << 1) | bit;
    }
    return node & 0xff;
  }
}

/** For what assemble.py writes: lc=3, lp=0, pb=0, and a mark at the end. @param {Uint8Array} bytes @returns {Uint8Array} */
export function unpack(bytes) {
  if (bytes[0] !== 3) throw new Error("the engine's file is damaged, or from another version");
  const input = new RangeDecoder(bytes);
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = Array.from({ length: 6 }, () => model(12));
  const [literals, lengths, repeatLengths, slots, lowBits, alignment] = [0x300 << 3, 280, 280, 256, 128, 16].map(model);
  const readDistance = (length) => {
    const slot = input.tree(slots, Math.min(length, 3) << 6, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + input.reversedTree(lowBits, base - slot, bits);
    return base | (input.directBits(bits - 4) << 4) | input.reversedTree(alignment, 0, 4);
  };
  /** The last four distances, less 1, the latest first. */
  const recent = new Int32Array(4);
  const moveToFront = (index, distance) => (recent.copyWithin(1, 0, index)[0] = distance);
  let [output, size, state] = [new Uint8Array(5 * bytes.length), 0, 0];
  for (;;) {
    if (size + LONGEST_MATCH > output.length) {
      const larger = new Uint8Array(2 * size + LONGEST_MATCH);
      larger.set(output);
      output = larger;
    }
    const followsLiteral = state < LITERAL_STATES;
    if (!input.bit(isMatch, state)) {
      const root = size === 0 ? 0 : 0x300 * (output[size - 1] >> 5);
      const byte = input.literal(literals, root, followsLiteral ? null : output[size - recent[0] - 1]);
      output[size++] = byte;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!input.bit(isRepeat, state)) {
      length = 2 + input.length(lengths);
      if (moveToFront(3, readDistance(length - 2)) === END) return output.subarray(0, size);
      state = followsLiteral ? 7 : 10;
    } else {
      const index = !input.bit(isOlder, state) ? 0 : !input.bit(isThird, state) ? 1 : 2 + input.bit(isFourth, state);
      moveToFront(index, recent[index]);
      if (index > 0 || input.bit(isLong, state)) length = 2 + input.length(repeatLengths);
      state = !followsLiteral ? 11 : length > 1 ? 8 : 9;
    }
    for (const end = size + length; size < end; size++) output[size] = output[size - recent[0] - 1];
  }
}
