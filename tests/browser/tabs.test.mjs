// Reloads, closed tabs and second tabs lose nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

const QUICK = { scale: 0.5, pause: 100 };
const STORED = "All changes are stored";
const TALLY = `local saved = state { clicks = 0 }
  command "count" { apply = function() saved.clicks = saved.clicks + 1 end }
  prototype "pebble" {}
  game { title = "A Tally", start = function() grid.resize(4, 4) world.spawn "pebble" end }
  panel "main" { view = function()
    return ui.column { ("Clicks: %d."):format(saved.clicks), ui.button { "One", command = "count" } }
  end }`;

const names = (tab) => tab.evaluate(`[...document.querySelectorAll(".file .name")].map((it) => it.textContent)`);
const read = (tab, path) => tab.evaluate(`probe.fs.readFile("/moonkeep/${path}", { encoding: "utf8" })`);

async function reload(tab) {
  await tab.reload();
  await tab.wait("the first frames", (frame) => frame.frame > 5);
}

async function pressAll(tab, ...buttons) {
  for (const button of buttons) await tab.press(button);
}

async function tallySite(t, ...mods) {
  const bench = new Bench(t);
  bench.mod("tally", TALLY);
  bench.mod("cheer", `panel "cheer" { into = "tally:main", view = function() return "Hurrah" end }`, { tally: "*" });
  await bench.run("export", "tally", ...mods, "--web", "site");
  return [bench, await bench.serve("--static", "site")];
}

test("a match that an address opened goes on after a reload, waits behind Files, and is on its card", async (t) => {
  const bench = new Bench(t);
  const [tab, server] = [await bench.tab({ scale: 0.7 }), await bench.serve()];
  await tab.open(`${server.http}?game=tower&seed=5&set=gold=70&set=menu=false`);
  await tab.press("Barracks");
  await tab.click(tab.cell(11, 0));
  const gold = (await tab.wait("the room's price", (frame) => !frame.shows("70 gold"))).texts.find((text) => /^\d+ gold$/.test(text));
  await reload(tab);
  await tab.waitFor(`Loaded "autosave"`);
  await tab.text(gold);

  await tab.pressInPage("#open-files");
  const stopped = (await tab.settle()).tick;
  await tab.settle();
  assert.equal((await tab.settle()).tick, stopped);
  assert.deepEqual(await names(tab), ["tower/autosave.json"]);
  await tab.closeFiles();
  await tab.wait("more ticks", (frame) => frame.tick > stopped);

  await tab.key("F10");
  await reload(tab);
  await tab.waitFor("A match is waiting");
  assert.ok((await tab.wait("the examples", (frame) => frame.button("gentle") || frame.button("lucky"))).button("The Wizard").selected);
  await tab.capture("waiting-match");

  await tab.open(`${server.http}?game=rts&set=players=5`);
  assert.doesNotMatch(await tab.waitForPage("The game cannot start"), /\.lua|error:/);
  await tab.press("The Hollow Crown");
  await tab.press("Edit");
  const start = await tab.text("Start");
  await tab.hover(start);
  await tab.click(start);
  await until("the editor's address", () => tab.evaluate(`location.search.endsWith("edit=dungeon&mod=my_dungeon")`));
});

test("two tabs see each other's saves and settings, and writing at once keeps both", async (t) => {
  const [bench, server] = await tallySite(t);
  const first = await (await bench.tab(QUICK)).open(server.http);
  const second = await (await bench.tab({ ...QUICK, beside: first })).open(server.http);
  await pressAll(first, "One", "Menu", "Save", "Save the game", "Menu", "Settings", "Music");
  await first.waitForPage(STORED);
  await until("the other tab's save", () => second.evaluate(`probe.fs.analyzePath("/moonkeep/saves/tally/game 1.json").exists`));
  await pressAll(second, "Menu", "Save", "Save the game");
  await second.waitFor(`Saved as "game 2"`);
  await pressAll(second, "Menu", "Settings");
  await second.waitFor("50%");
  await second.press("Colour-blind");
  await until("both settings", async () => /"music": 50[^]*"colour_blind": true/.test(await read(first, "settings.json")));

  // A tab that hears nothing of the others, as one that the browser has frozen.
  const script = "BroadcastChannel = class { postMessage() {} }; IDBObjectStore.prototype.getAllKeys = function () { return this.index('none'); }";
  const deaf = await (await bench.tab({ ...QUICK, beside: first })).open(`${server.http}?game=none`);
  await deaf.evaluate(`{ ${script} }`);
  for (const [tab, text] of [[first, "first"], [deaf, "second"]]) {
    await tab.evaluate(`probe.fs.writeFile("/moonkeep/uploads/sheet.png", "${text}")`);
    await tab.waitForPage(STORED);
  }
  // Whichever tab sees the two versions first tells of them.
  const tells = (tab) => tab.evaluate(`document.body.innerText.includes("Two tabs wrote uploads/sheet.png at once")`);
  await until("word of the clash", async () => (await tells(first)) || tells(second));
  await reload(second);
  await second.pressInPage("#open-files");
  const sheets = (await names(second)).filter((name) => name.startsWith("sheet"));
  assert.deepEqual(await Promise.all(sheets.map((name) => read(second, `uploads/${name}`))), ["first", "second"]);
});

test("files that were stored with no versions open, a closed tab's match waits in the next, and a new export keeps it", async (t) => {
  const [bench, server] = await tallySite(t, "--mod", "cheer");
  const keeper = await bench.tab(QUICK);
  await keeper.visit(`${server.http}site.json`);
  await keeper.evaluate(`new Promise((resolve) => Object.assign(indexedDB.open("moonkeep /", 1), {
    onupgradeneeded: ({ target }) => target.result.createObjectStore("files", { keyPath: "path" })
      .put({ path: "/moonkeep/settings.json", bytes: new TextEncoder().encode('{"format": 1, "music": 35}'), modified: 1e12 }),
    onsuccess: resolve,
  })).then(() => {})`);
  const tab = await (await bench.tab({ ...QUICK, beside: keeper })).open(server.http);
  await pressAll(tab, "One", "One");
  await tab.waitFor("Clicks: 2.");
  await tab.close();

  await keeper.open(server.http);
  await keeper.waitFor("Clicks: 2.");
  assert.equal(JSON.parse(await read(keeper, "settings.json")).music, 35);
  await keeper.key("F10");
  await keeper.press("Play");
  assert.ok((await keeper.waitFor("Clicks: 0.")).shows("Hurrah"), "the shared mod is on");
  await keeper.pressInPage("#open-files");
  assert.ok((await names(keeper)).includes("tally/autosave.json"));

  bench.mod("tally", TALLY.replaceAll("pebble", "stone"));
  await bench.run("export", "tally", "--web", "site");
  await keeper.visit(`${server.http}?again`);
  await keeper.waitFor("your last match cannot go on");
  assert.ok(!(await keeper.waitFor("Clicks: 0.")).shows("pebble"));
  assert.match(await read(keeper, "saves/tally/autosave.json"), /"clicks":2/);
});

test("progress outlasts the tab, and a second tab adds to it", async (t) => {
  const bench = new Bench(t);
  bench.mod("medals", `local kept = progress { medals = field.integer { 0 } }
    award "medal" { apply = function(progress) progress.medals = progress.medals + 1 end }
    command "earn" { apply = function() earn "medal" end }
    game { title = "Medals", start = function() grid.resize(4, 4) end }
    panel "main" { view = function()
      return ui.column { ("Medals: %d."):format(kept.medals), ui.button { "Earn", command = "earn" } }
    end }`);
  await bench.run("export", "medals", "--web", "site");
  const server = await bench.serve("--static", "site");
  const keeper = await bench.tab(QUICK);
  await keeper.visit(`${server.http}site.json`);
  const first = await (await bench.tab({ ...QUICK, beside: keeper })).open(server.http);
  await pressAll(first, "Earn", "Earn");
  await first.waitFor("Medals: 2.");
  await first.close();

  await keeper.open(server.http);
  await keeper.waitFor("Medals: 2.");
  await keeper.key("F10");
  await keeper.press("Play");
  await keeper.press("Earn");
  await keeper.waitFor("Medals: 3.");
  assert.match(await read(keeper, "progress/medals.json"), /"medals": ?3/);
});
