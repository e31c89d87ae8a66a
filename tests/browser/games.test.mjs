// Each game, played in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

test("a tower is built from the launcher, on a sharp screen that changes size, with sound", async (t) => {
  const bench = new Bench(t);
  const script = `const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.heard ||= this.context.state === "running" && this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.001);
      start.apply(this, values);
    };`;
  const server = await bench.serve();
  const tab = await (await bench.tab({ script })).open(server.http);
  await tab.press("The Wizard");
  await tab.capture("launcher");
  await tab.press("Play");
  await tab.button("Begin");

  await tab.resize(1120, 728, 1.5);
  await tab.open(`${server.http}?game=tower&seed=1&set=gold=70`);
  await tab.press("Begin");
  await tab.resize(1280, 828, 1.5);
  await until("a larger canvas", () => tab.evaluate("canvas.width === 1920 && canvas.height === 1200"));
  await tab.settle();
  await tab.waitFor("70 gold");
  await tab.press("Barracks");
  await tab.click(tab.cell(11, 0));
  await tab.press("Spire");
  await tab.drag(tab.cell(11, 1), tab.cell(11, 2));
  await tab.press("Turret");
  await tab.click(tab.cell(11, 3));
  await tab.waitFor("45 gold");
  await tab.press("Start wave");
  await tab.waitFor("Enemies left");
  await tab.key("F8");
  await tab.button("What if");
  await tab.capture("tower");
  await until("a sound", () => tab.evaluate("window.heard"));
  assert.deepEqual((await tab.frame()).problems, []);
});

test("the dungeon's first fight is won by touch", async (t) => {
  const bench = new Bench(t);
  const tab = await (await bench.tab({ touch: true })).open(`${(await bench.serve()).http}?game=dungeon&seed=1`);
  const board = async () => JSON.stringify((await tab.settle()).board);
  const standStill = async () => {
    await tab.wait("the walk to end", (frame) => frame.button("End turn")?.enabled);
    await until("the camera to rest", async () => (await board()) === (await board()));
  };
  await tab.tap(tab.button("Begin"));
  for (const [x, y, plan] of [[4.4, 7, "open the door"], [7, 7, "strike Goblin"]]) {
    await standStill();
    await tab.tap(tab.cell(x, y));
    await tab.waitFor(plan);
    await tab.tap(tab.cell(x, y));
  }
  await tab.waitFor("Goblin is slain.");
  await tab.capture("dungeon");

  await standStill();
  const before = (await tab.frame()).board;
  await tab.page.touch([{ x: 560, y: 400 }, { x: 640, y: 400 }], [{ x: 520, y: 400 }, { x: 680, y: 400 }]);
  await tab.wait("a pinch to zoom", (frame) => frame.board.x_axis[0] > before.x_axis[0]);
});

test("an exported mod of the RTS starts at once under a sub-path, and is won by mouse and keys", async (t) => {
  const bench = new Bench(t);
  bench.mod("drill", `local terrain = require "rts.rules.terrain"
    game { title = "</title><b>Drill</b>", tick_rate = 10, start = function()
      terrain.level(48, 48, prototypes.get "rts:grass")
      local function player(team, faction)
        return world.add_player("rts:player", { name = faction, team = team, commander = { faction = prototypes.get(faction) } })
      end
      local blue, red = player(1, "rts:kingdom"), player(2, "rts:horde")
      world.spawn("rts:town_hall", { x = 20, y = 20, owner = blue })
      for x = 23, 25 do world.spawn("rts:worker", { x = x, y = 24, owner = blue }) end
      world.spawn("rts:pig_farm", { x = 28, y = 17, owner = red, health = { left = 10 } })
    end }`, { rts: "*" });
  await bench.run("export", "tower", "--web", "host/games/drill");
  await bench.run("export", "drill", "--web", "host/games/drill");
  await assert.rejects(bench.run("export", "drill", "--web", "host"), { code: 2, stderr: /not an earlier export/ });
  const tab = await (await bench.tab()).open(`${(await bench.serve("--static", "host")).http}games/drill/`);
  await tab.waitFor("Idle workers: 3");
  assert.equal(await tab.evaluate("document.title"), "</title><b>Drill</b>");
  await tab.drag(tab.cell(21, 23.5), tab.cell(27, 24.5));
  await tab.waitFor("3 selected");
  await tab.capture("rts");
  const width = (await tab.frame()).board.x_axis[0];
  await tab.wheel(await tab.cell(26, 22), -2);
  await tab.wait("a wider view", (frame) => frame.board.x_axis[0] < width);
  await tab.key("a");
  await tab.click(tab.cell(28.5, 17.5));
  await tab.waitFor("Victory");
});

test("a game that opens at once in a page that is zoomed out has the true size of the screen", async (t) => {
  const bench = new Bench(t);
  const [tab, server] = [await bench.tab({ scale: 0.5, pause: 100 }), await bench.serve()];
  await tab.open(`${server.http}?game=dungeon&seed=1`);
  assert.deepEqual((await tab.waitFor("Kill Snagtooth")).problems, []);
});
