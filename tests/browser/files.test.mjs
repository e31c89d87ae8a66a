// What the browser keeps, what goes in and out of it, and what the page says when something is missing.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { Bench, SITE } from "./harness.mjs";

const QUICK = { scale: 0.5, pause: 150 };
const STORED = "All changes are stored";
const names = (tab) => tab.evaluate(`[...document.querySelectorAll(".file .name")].map((it) => it.textContent)`);

async function listAfterReload(tab, address) {
  await tab.open(address);
  await tab.pressInPage("#open-files");
  return names(tab);
}

test("saves and mods go both ways between desktop and browser, and outlive the tab", async (t) => {
  const bench = new Bench(t);
  const server = await bench.serve();
  bench.mod("rich", `state { purse = 5 }`, { tower: "*" });
  await bench.run("export", "tower", "--mod", "rich", "--web", "site");
  const zip = bench.path(`site/mods/${fs.readdirSync(bench.path("site/mods")).find((name) => name.includes("rich"))}`);
  const odd = "<img src=x onerror=alert(1)>.json";
  await bench.run("run", "tower", "--mod", "rich", "--bot", "--ticks", "200", "--save", odd);

  const tab = await (await bench.tab(QUICK)).open(server.http);
  const other = await (await bench.tab({ ...QUICK, beside: tab })).open(server.http);
  assert.deepEqual(await tab.upload(zip, bench.path(odd)), ["The mod rich is installed.", `${odd} is now among the saves of tower.`]);
  await tab.waitForPage(STORED);
  // A second tab, which knows nothing of those, does not undo them.
  await other.upload(bench.write("sheet.png", "a picture"));
  await other.waitForPage(STORED);
  await other.close();

  const save = fs.readFileSync(bench.path(odd));
  const refusals = await tab.upload(
    bench.write("torn/rich.zip", fs.readFileSync(zip).subarray(0, 100)),
    bench.write(`torn/${odd}`, save.subarray(0, save.length / 2)),
    bench.write("notes.doc", "notes"),
  );
  [/cannot read this zip/, /cut short/, /no kind of file/].forEach((expected, index) => assert.match(refusals[index], expected));
  await tab.capture("refusals");
  assert.deepEqual(await listAfterReload(tab, server.http), ["rich", `tower/${odd}`, "sheet.png"]);
  assert.equal(await tab.evaluate(`document.querySelectorAll("#files img").length`), 0);

  await tab.closeFiles();
  await tab.press("The Wizard");
  await tab.press("Continue");
  await tab.press("Load it with its own mods");
  await tab.wait("the desktop's save", (frame) => frame.tick >= 200);
  await tab.key("F5");
  await tab.waitForPage(STORED);
  await tab.pressInPage("#open-files");
  const [quick, mod] = [await tab.download("tower/quick save.json", "quick save.json"), await tab.download("rich", "rich.zip")];
  assert.deepEqual(fs.readFileSync(mod), fs.readFileSync(zip));
  assert.ok((await bench.result("run", "tower", "--mod", mod, "--load", quick, "--ticks", "1")).tick > 200);
});

test("full storage is told of, loses nothing, and recovers", async (t) => {
  const bench = new Bench(t, { quota: 1e6 });
  const [tab, server] = [await bench.tab(QUICK), await bench.serve()];
  await tab.open(server.http);
  await tab.upload(bench.write("small.png", "small"));
  await tab.waitForPage(STORED);
  const large = bench.write("large.png", randomBytes(4e6));
  await tab.upload(large);
  await tab.waitForPage("storage is full");
  await tab.closeFiles();
  await tab.capture("full");
  assert.deepEqual(await listAfterReload(tab, server.http), ["small.png"]);

  await tab.upload(large, bench.write("later.png", "later"));
  await tab.waitForPage("storage is full");
  await tab.pressInPage(`[aria-label="Delete large.png"]`);
  assert.doesNotMatch(await tab.waitForPage(STORED), /storage is full/);
  assert.deepEqual(await listAfterReload(tab, server.http), ["later.png", "small.png"]);
});

test("blocked storage, a torn download, lost WebGL and a bad address each get a message", async (t) => {
  const bench = new Bench(t);
  fs.cpSync(SITE, bench.path("site"), { recursive: true });
  const server = await bench.serve("--static", "site");
  const script = `Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("denied", "SecurityError"); } })`;
  const tab = await (await bench.tab({ ...QUICK, script })).open(`${server.http}?game=<b>towre</b>`);
  assert.match(await tab.waitForPage("does not let the page keep files"), /there is no mod "<b>towre<\/b>"/);
  await tab.button("Play");
  await tab.evaluate(`gl.getExtension("WEBGL_lose_context").loseContext()`);
  await tab.waitForPage("has taken WebGL away");

  fs.truncateSync(bench.path("site/engine.bin"), 1000);
  await tab.visit(server.http);
  await tab.waitForPage("could not be loaded");
});

test("a browser with no WebGL is told so", async (t) => {
  const bench = new Bench(t, { webgl: false });
  const tab = await bench.tab();
  await tab.visit((await bench.serve()).http);
  await tab.waitForPage("Moonkeep needs WebGL");
  await tab.capture("no-webgl");
});
