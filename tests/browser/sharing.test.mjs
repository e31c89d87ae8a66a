// An index's pages, and installing from them in a browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

test("a mod's page leads to playing it, and a damaged zip installs nothing", async (t) => {
  const bench = new Bench(t);
  bench.mod("pond", `game { title = "A Pond", start = function() grid.resize(4, 4) end }`);
  bench.mod("frogs", `panel "frogs" { view = function() return "Ribbit" end }`, { pond: "*" });
  bench.write("mods/frogs/README.md", "<img src=x onerror=alert(1)>");
  for (const name of ["pond", "frogs"]) await bench.run("pack", name, "--out", "www/my mods");
  await bench.run("index", "www/my mods");
  const [tab, server] = [await bench.tab({ scale: 0.6, pause: 100 }), await bench.serve("--static", "www")];
  await tab.visit(`${server.http}my%20mods/`);
  await tab.waitForPage(`--index ${server.http}my%20mods/`);
  await tab.visit(await tab.evaluate(`document.querySelector("a.card").href`));
  await tab.waitForPage("<img src=x");
  await tab.capture("index");

  const [zip, link] = [bench.path("www/my mods/pond-1.0.0.zip"), await tab.evaluate(`document.querySelector(".play").href`)];
  const whole = fs.readFileSync(zip);
  fs.writeFileSync(zip, Buffer.alloc(whole.length));
  await tab.open(link);
  await tab.press("Install and play");
  await tab.waitFor("does not have the hash");
  assert.equal(await tab.evaluate(`probe.fs.analyzePath("/moonkeep/mods/frogs-1.0.0.zip").exists`), false);
  assert.ok((await tab.frame()).button("crates"), "the site's own index is there too");

  fs.writeFileSync(zip, whole);
  await tab.press("Install and play");
  await tab.wait("its game's page", (frame) => frame.button("frogs")?.selected && frame.shows("New game"));
  await tab.press("Play");
  await tab.waitFor("Ribbit");
  await tab.waitForPage("All changes are stored");
  await tab.reload();
  await until("the mod after a reload", async () => (await tab.frame()).texts.some((text) => /Ribbit|frogs/.test(text)));
  assert.deepEqual(tab.log, []);
});

test("a game is exported as the zip that itch.io takes", async (t) => {
  const bench = new Bench(t);
  bench.write("mine.zip", "mine");
  await assert.rejects(bench.run("export", "tower", "--web", "mine.zip"), /not an earlier export/);
  for (const _ of [1, 2]) await bench.run("export", "tower", "--web", "tower.zip");
  const zip = fs.readFileSync(bench.path("tower.zip"), "latin1");
  assert.equal(zip.slice(0, 2), "PK");
  for (const name of ["index.html", "site.json", "engine.bin"]) assert.match(zip, new RegExp(`\\0${name}`));
});

test("an exported game can be installed under its own name, and opens with no server", async (t) => {
  const bench = new Bench(t);
  bench.mod("pond", `game { title = "A Pond" } panel "main" { view = function() return "Still water" end }`);
  await bench.run("export", "pond", "--web", "www/pond");
  const [tab, server] = [await bench.tab({ scale: 0.4, pause: 200 }), await bench.serve("--static", "www")];
  await tab.open(`${server.http}pond/`);
  assert.deepEqual(await tab.page.app(), { errors: [], name: "A Pond" });
  await until("the copy", () => tab.evaluate(`navigator.serviceWorker.ready.then(() => caches.match("engine.bin")).then(Boolean)`));
  server.child.kill("SIGKILL");
  await once(server.child, "exit");
  await tab.reload();
  await tab.waitFor("Still water");
});
