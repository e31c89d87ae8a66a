// The editor in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

test("a creature that is made in the editor is there after a reload, and its code is live in a playtest", async (t) => {
  const bench = new Bench(t);
  const [tab, server] = [await bench.tab({ scale: 0.8 }), await bench.serve()];
  await tab.browser.send("Browser.grantPermissions", { permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"], ...tab.context });
  const choose = async (text) => {
    await tab.text(text);
    // A dialog moves into place in its second frame, and egui takes a click only where the pointer already was.
    await tab.settle();
    const spot = await tab.text(text);
    await tab.hover(spot);
    await tab.click(spot);
  };
  const name = async (text) => {
    await tab.waitFor("Cancel");
    await tab.key("ctrl+a");
    await tab.type(text);
    await tab.key("Enter");
    await tab.wait("the dialog to close", (frame) => !frame.shows("Cancel"));
  };

  await tab.open(server.http);
  await tab.press("The Hollow Crown");
  await tab.press("Edit");
  await choose("Start");
  await choose("Creature");
  await name("Cave troll");
  await choose("Save");
  await tab.waitFor("All saved");
  await tab.waitForPage("All changes are stored");

  await tab.open(`${server.http}?edit=dungeon&mod=my_dungeon`);
  await choose("Cave troll");
  await tab.capture("editor");

  await choose("Code");
  await choose("New file");
  await name("motto.lua");
  await choose("Playtest");
  await tab.press("Begin");
  await choose("Code");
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
