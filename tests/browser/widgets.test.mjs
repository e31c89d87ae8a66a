// Widgets in the browser, where text comes by way of the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

test("the colony is built by dragging, and a settler is named through an input method", async (t) => {
  const bench = new Bench(t);
  const tab = await (await bench.tab()).open(`${(await bench.serve()).http}?game=colony&seed=1`);
  await tab.drag(tab.button("Sawmill"), tab.cell(15, 7));
  await tab.press("Settlers");
  await tab.click(tab.text("Bram"));
  await tab.press("Name");
  await until("the box to have the keyboard", () => tab.evaluate(`document.activeElement.id === "typing"`));
  await tab.key("ctrl+a");
  await tab.page.compose("zoe", "Zoë");
  await tab.type("y");
  await tab.key("Enter");
  await tab.waitFor("Zoëy is twice as quick");
  await until("the canvas to have the keyboard", () => tab.evaluate("document.activeElement === canvas"));
  await tab.capture("colony");
});

test("letters that the engine lacks are drawn with the browser's fonts, and those that come later too", async (t) => {
  const bench = new Bench(t);
  bench.mod("signs", `game { start = function() grid.resize(4, 4) end }
    locals { sign = "안녕" }
    panel "signs" { dock = "left", width = 300, view = function(me)
      local more = ui.button { "More", on_click = function() me.sign = "月之" end }
      return { "こん", me.sign, "\\u{10ffff}", more }
    end }`);
  await bench.run("export", "signs", "--web", "site");
  const tab = await (await bench.tab({ pause: 100 })).open((await bench.serve("--static", "site")).http);
  const areLetters = (...words) => (frame) => {
    const height = (text) => (([, top, , bottom] = []) => bottom - top)(frame.text_rects[frame.texts.indexOf(text)]);
    return words.every((word) => height(word) > height("\u{10ffff}") + 1);
  };
  await tab.wait("letters, which are taller than a box", areLetters("こん", "안녕"));
  await tab.press("More");
  await tab.wait("the later letters", areLetters("こん", "月之"));
  await tab.capture("letters");
  assert.deepEqual(tab.log, []);
});
