// The same rules and inputs end on the same hash in the browser as on the desktop, and limits stop the same mods.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Bench, ROOT } from "./harness.mjs";

test("replays from the desktop end on the same hash, and a changed one does not", async (t) => {
  const bench = new Bench(t);
  const tab = await (await bench.tab({ scale: 0.5, pause: 500 })).open((await bench.serve()).http);
  const runs = [
    ["tower", 4000, "tower", "--bot"],
    ["dungeon", 1500, "dungeon", "--bot"],
    ["rts", 2500, "rts", "--bot"],
    ["numbers", 300, path.join(ROOT, "tests/browser/numbers")],
  ];
  for (const [game, ticks, ...words] of runs) {
    const { tick, hash } = await bench.result("run", ...words, "--seed", "7", "--ticks", `${ticks}`, "--record", `${game}.json`);
    assert.ok(tick >= 300, `${game} ended at tick ${tick}`);
    await tab.upload(bench.path(`${game}.json`));
    await tab.pressInPage(`[aria-label="Check ${game}/${game}.json"]`);
    assert.match(await tab.waitForPage(" recording"), new RegExp(`ends at tick ${tick} with hash ${hash}\\.`));
  }
  await tab.capture("files");

  const changed = fs.readFileSync(bench.path("numbers.json"), "utf8").replace("* 0.9 +", "* 0.9000000000000001 +");
  await tab.upload(bench.write("changed.json", changed));
  await tab.pressInPage(`[aria-label="Check numbers/changed.json"]`);
  await tab.waitForPage("parts from its recording");
});

test("a runaway mod is stopped as on the desktop, and the page goes on", async (t) => {
  const bench = new Bench(t);
  const runaways = {
    loop: "while true do pcall(function() while true do end end) end",
    memory: 'local all = {} for i = 1, 1e9 do all[i] = ("x"):rep(2 ^ 20) .. i end',
    recursion: "local function down() return 1 + down() end down()",
    callbacks: 'local function down() string.gsub("a", ".", down) end down()',
    nesting: `local deep = ${"function() return ".repeat(150)}1${" end".repeat(150)} error("the bottom")`,
  };
  const branches = Object.entries(runaways).map(([name, lua]) => `if saved.way == "${name}" then ${lua} end`);
  bench.mod("wild", `local saved = state { way = "" }
    game { setup = { way = "" }, start = function(setup) saved.way = setup.way end }
    system "wild" { run = function()\n${branches.join("\n")}\nend }`);
  await bench.run("export", "wild", "--web", "site");
  const [tab, server] = [await bench.tab({ scale: 0.5 }), await bench.serve("--static", "site")];
  for (const way of Object.keys(runaways)) {
    const { stderr } = await bench.run("run", "wild", "--set", `way=${way}`, "--ticks", "1").then(assert.fail, (error) => error);
    await tab.open(`${server.http}?game=wild&set=way=${way}`);
    const { problems, tick } = await tab.wait("the fault", (frame) => frame.problems?.length > 0);
    const gist = (problem) => [problem.split("\n")[0].replace(" (in tick 1)", ""), problem.match(/init\.lua:\d+/)[0]];
    assert.deepEqual([tick, gist(problems[0])], [0, gist(stderr)]);
    await tab.settle();
  }
});
