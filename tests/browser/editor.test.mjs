// The editor in the browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

const STORED = "All changes are stored";

async function choose(tab, text) {
  await tab.text(text);
  // A dialog moves into place in its second frame, and egui takes a click only where the pointer already was.
  await tab.settle();
  const spot = await tab.text(text);
  await tab.hover(spot);
  await tab.click(spot);
}

async function name(tab, text) {
  await tab.waitFor("Cancel");
  await tab.key("ctrl+a");
  await tab.type(text);
  await tab.key("Enter");
  await tab.wait("the dialog to close", (frame) => !frame.shows("Cancel"));
}

test("a creature that is made in the editor is there after a reload, and its code is live in a playtest", async (t) => {
  const bench = new Bench(t);
  const [tab, server] = [await bench.tab({ scale: 0.8 }), await bench.serve()];
  await tab.page.allowClipboard();

  await tab.open(server.http);
  await tab.press("The Hollow Crown");
  await tab.press("Edit");
  await choose(tab, "Start");
  await choose(tab, "Creature");
  await name(tab, "Cave troll");
  await choose(tab, "Save");
  await tab.waitFor("All saved");
  await tab.waitForPage(STORED);

  await tab.open(`${server.http}?edit=dungeon&mod=my_dungeon`);
  await choose(tab, "Cave troll");
  await tab.capture("editor");

  await choose(tab, "Code");
  await choose(tab, "New file");
  await name(tab, "motto.lua");
  await choose(tab, "Playtest");
  await tab.press("Begin");
  await choose(tab, "Code");
  const code = await tab.text("motto.lua");
  const pane = { x: code.x + 100, y: code.y + 45 };
  await tab.hover(pane);
  await tab.click(pane);
  const pasted = 'panel "motto" { dock = "top", view = function() return ui.label ';
  await tab.evaluate(`navigator.clipboard.writeText(${JSON.stringify(pasted)})`);
  await tab.key("ctrl+v");
  await tab.type('"Who goes?" end }');
  await tab.text("Who goes?");
  await tab.capture("playtest");
  await tab.key("ctrl+a");
  await tab.key("ctrl+c");
  await until("the copy", async () => (await tab.evaluate("navigator.clipboard.readText()")).includes(`${pasted}"Who goes?"`));
  assert.deepEqual(tab.log, []);
});

test("typing outlasts a reload, two tabs keep both their work, and a zip is downloaded", async (t) => {
  const bench = new Bench(t);
  const [first, server] = [await bench.tab({ scale: 0.7 }), await bench.serve()];
  const address = `${server.http}?edit=dungeon&mod=crypt`;
  await first.open(address);
  await choose(first, "Save");
  await first.waitForPage(STORED);
  const second = await (await bench.tab({ scale: 0.7, beside: first })).open(address);
  for (const [tab, creature] of [[second, "Bat"], [first, "Adder"]]) {
    await choose(tab, "Creature");
    await name(tab, creature);
  }
  await choose(first, "Save");
  await choose(second, "Keep both");
  await choose(second, "Save");
  await second.waitForPage(STORED);
  await first.text("Bat");
  await second.close();

  await first.waitFor("All saved");
  const label = await first.text("Defence");
  await first.hover({ x: label.x + 125, y: label.y });
  await first.click({ x: label.x + 125, y: label.y });
  await first.key("ctrl+a");
  await first.type("7");
  await first.waitFor("Typing is unsaved");
  await first.waitForPage(STORED);
  await first.reload();
  await first.waitFor("creature = { defence = 7 }");

  await choose(first, "Export zip");
  await first.waitFor("Sent crypt.zip to the browser's downloads");
  const zip = bench.path("downloads/crypt.zip");
  await until("the download", () => fs.existsSync(zip) && fs.statSync(zip).size > 0);
  const { stdout } = await bench.run("check", "--dump", zip);
  assert.ok(stdout.includes("crypt:adder") && stdout.includes("crypt:bat"));

  const tileset = `<tileset name="cave" tilewidth="8" tileheight="8"><tile id="0" type="bat"/></tileset>`;
  const map = `<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../tilesets/cave.tsx"/>
    <layer name="beasts"><data encoding="csv">1</data></layer></map>`;
  await first.upload(bench.write("den.tmx", map), bench.write("cave.tsx", tileset));
  await first.closeFiles();
  for (const text of ["Maps", "Import", "den.tmx", "Next"]) await choose(first, text);
  await first.waitFor("(bat), in 1 cell");
  assert.deepEqual(first.log, []);
});
