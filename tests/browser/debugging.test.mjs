// The debugger, Why and the flame graph, which must all work in a browser's one thread.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "./harness.mjs";

const SUMS = `local saved = state { sum = 0 }
local function spin(turns)
  for turn = 1, 20000 do turns = turns + turn end
end
system "sum" { run = function()
  local twice = 2 * world.tick()
  saved.sum = saved.sum + twice
  spin(twice)
end }
game { start = function() grid.resize(4, 4) end }
`;

test("a playtest stops at a breakpoint and steps both ways, and the workbench says why and where time goes", async (t) => {
  const bench = new Bench(t);
  bench.mod("sums", SUMS);
  await bench.run("export", "sums", "--web", "site");
  const [tab, server] = [await bench.tab({ scale: 0.6 }), await bench.serve("--static", "site")];
  const press = async (...buttons) => {
    for (const button of buttons) await tab.press(button);
  };
  const choose = async (...texts) => {
    for (const text of texts) {
      // egui takes a click only where the pointer already was.
      await tab.hover(await tab.text(text));
      await tab.click(tab.text(text));
    }
  };
  await tab.open(`${server.http}?edit=sums`);
  await choose("Code", "sums", "init.lua", "7", "Playtest");
  await tab.waitFor("Tick 1: the lit line runs next");
  await tab.text("twice");
  await tab.capture("breakpoint");
  await press("Over", "Into");
  await tab.wait("the call", (frame) => frame.shows("sums/init.lua:3") && frame.texts.includes("turns"));
  await press("Continue");
  await tab.waitFor("Tick 2:");
  await press("Back", "Back");
  await tab.wait("the tick before", (frame) => frame.shows("Tick 1:") && frame.shows("sums/init.lua:8"));

  await choose("7");
  await press("Continue", "Workbench", "Inspect", "sum");
  await tab.waitFor("by mod sums");
  await tab.capture("why");
  await press("Profile", "Flame graph");
  await tab.waitFor("spin init.lua");
  await tab.capture("flame-graph");
  assert.deepEqual(tab.log, []);
});
