// A shared game is exported again, and its players come back with their old saves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench } from "./harness.mjs";

const GARDEN = `local saved = state { planted = 0 }
  prototype "weed" {}
  command "plant" { args = { what = "garden:weed" }, apply = function(_, args)
    saved.planted = saved.planted + 1
    world.spawn(args.what)
  end }
  game { title = "A Garden", start = function() grid.resize(4, 4) end }
  panel "main" { view = function() return ("Planted: %d."):format(saved.planted) end }`;

const flowers = (name) => `prototype "${name}" {}
  panel "plant" { into = "garden:main", view = function()
    return ui.button { "Plant a ${name}", command = "garden:plant", args = { what = "flowers:${name}" } }
  end }`;

test("after a new export, a save that no longer fits is kept, and the player is told so plainly", async (t) => {
  const bench = new Bench(t);
  const share = (flower) => {
    bench.mod("flowers", flowers(flower), { garden: "*" });
    return bench.run("export", "garden", "--mod", "flowers", "--web", "site");
  };
  bench.mod("garden", GARDEN);
  await share("rose");
  const server = await bench.serve("--static", "site");
  const tab = await (await bench.tab({ scale: 0.5, pause: 100 })).open(server.http);
  await tab.press("Plant a rose");
  await tab.waitFor("Planted: 1.");
  await tab.key("F10");
  await tab.waitFor("Continue");

  await share("tulip");
  await tab.open(server.http);
  await tab.waitFor("This game has changed");
  const frame = await tab.waitFor("Planted: 0.");
  assert.ok(frame.shows("Plant a tulip") && !frame.shows("flowers:rose"));

  await share("rose");
  await tab.open(server.http);
  await tab.waitFor("Planted: 1.");
});
