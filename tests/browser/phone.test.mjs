// A phone's screen, with fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "./harness.mjs";

test("on a phone, the launcher and the tower have targets that a finger can hit", async (t) => {
  const bench = new Bench(t);
  const tab = await (await bench.tab({ width: 390, height: 844, pause: 100, touch: true })).open((await bench.serve()).http);
  const tap = (text) => tab.tap(tab.button(text));
  const fits = async (name) => {
    const { buttons } = await tab.settle();
    assert.ok(buttons.length > 2);
    assert.deepEqual(buttons.filter(({ rect }) => rect[2] - rect[0] < 39.5 || rect[2] > 390.5).map((it) => it.text), []);
    await tab.capture(`phone-${name}`);
  };
  await tab.button("The Wizard's Tower");
  await fits("launcher");
  await tap("The Wizard's Tower");
  await tap("Play");
  await tab.wait("the match", (frame) => frame.board);
  await fits("tower");
  assert.deepEqual(tab.log, []);
});
