// The page's decoder, held to the encoder that packs the engine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { unpack } from "../../tools/web/page/lzma.js";

const pack = (input) => execFileSync("xz", ["--format=lzma", "--lzma1=preset=6,lc=3,lp=0,pb=0"], { input });

test("what is packed comes back, and a file that is cut short is refused", () => {
  const program = fs.readFileSync(process.execPath).subarray(1 << 24, (1 << 24) + 500_000);
  for (const bytes of [Buffer.alloc(0), Buffer.alloc(100_000, "ab"), fs.readFileSync(import.meta.filename), program]) {
    const packed = pack(bytes);
    assert.ok(bytes.equals(unpack(packed)));
    assert.throws(() => unpack(packed.subarray(0, -2)), /damaged/);
  }
});
