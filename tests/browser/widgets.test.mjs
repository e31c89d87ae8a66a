// Widgets in the browser, where text comes by way of the page.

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
