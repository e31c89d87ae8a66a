// The book in the site, its Try it, and what a visitor downloads.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { renamed } from "../../tools/web/page/renaming.js";
import { Bench, SITE, until } from "./harness.mjs";

const BOOK = path.join(SITE, "book");
const filesOf = (folder) => fs.readdirSync(folder, { recursive: true }).filter((name) => fs.statSync(path.join(folder, name)).isFile());
const read = (tab, file) => tab.evaluate(`probe.fs.readFile("/moonkeep/mods/${file}", { encoding: "utf8" })`);

/** Stands in front of a server, and adds up the bytes of its answers by path. */
async function meter(t, server) {
  const bytes = new Map();
  const proxy = http.createServer((request, response) => {
    const url = new URL(request.url, server.http);
    http.get(url, { headers: request.headers }, (answer) => {
      answer.on("data", (chunk) => bytes.set(url.pathname, (bytes.get(url.pathname) ?? 0) + chunk.length));
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const close = () => (proxy.close(), proxy.closeAllConnections());
  t.after(close);
  return { http: `http://127.0.0.1:${proxy.address().port}/`, bytes, close };
}

test("a visitor downloads at most 5 MB, and with no network has the games and the pages that were read", async (t) => {
  const bench = new Bench(t);
  const site = await meter(t, await bench.serve());
  const tab = await (await bench.tab({ scale: 0.5, pause: 100 })).open(site.http);
  const isKept = (file) => tab.evaluate(`caches.match("${site.http}${file}", { ignoreVary: true }).then(Boolean)`);
  await until("the copy for offline", () => isKept("engine.bin"));
  const total = [...site.bytes.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total > 1e6 && total <= 5e6, `it is ${total} bytes: ${JSON.stringify([...site.bytes])}`);
  assert.deepEqual([...site.bytes.keys()].filter((name) => /^\/(book|mods)\//.test(name)), []);

  await tab.evaluate("navigator.serviceWorker.ready.then(Boolean)");
  await tab.evaluate("void (window.open = (address) => (window.opened = address))");
  await tab.press("Manual");
  assert.equal(await tab.evaluate("window.opened"), `${site.http}book/index.html`);
  await tab.visit(`${site.http}book/glossary.html`);
  await until("the page's copy", () => isKept("book/glossary.html"));
  site.close();
  await tab.page.clearCache();
  await tab.reload();
  await tab.waitForPage("Glossary");
  await tab.open(site.http);
  await tab.button("Manual");
});

test("the book is at most 12 MB, and each of its links leads somewhere", () => {
  const bytes = filesOf(BOOK).reduce((sum, name) => sum + fs.statSync(path.join(BOOK, name)).size, 0);
  assert.ok(bytes > 1e6 && bytes <= 12e6, `it is ${bytes} bytes`);
  const pages = new Map(filesOf(BOOK).filter((name) => name.endsWith(".html")).map((name) => [name, fs.readFileSync(path.join(BOOK, name), "utf8")]));
  let tried = 0;
  for (const [name, text] of pages) {
    for (const [, link] of text.matchAll(/<(?:a|img)\b[^>]* (?:href|src)="([^":]*)"/g)) {
      const url = new URL(link.replaceAll("&amp;", "&"), `http://site/book/${name}`);
      const [target, example] = [url.pathname.slice("/book/".length), url.searchParams.get("try")];
      if (example) {
        const { files } = JSON.parse(fs.readFileSync(path.join(BOOK, `examples/${example}.json`)));
        assert.ok(url.pathname === "/" && url.searchParams.get("file") in files, `${link} in ${name}`);
        tried++;
      } else {
        assert.ok(fs.statSync(path.join(SITE, url.pathname), { throwIfNoEntry: false })?.isFile(), `${link} in ${name}`);
        assert.ok(!url.hash || pages.get(target).includes(` id="${decodeURIComponent(url.hash.slice(1))}"`), `${link} in ${name}`);
      }
    }
  }
  assert.ok(tried > 50, `only ${tried} examples can be tried`);
});

test("each example with Try it plays, even under another name", async (t) => {
  const bench = new Bench(t);
  for (const file of fs.readdirSync(path.join(BOOK, "examples"))) {
    const example = { ...JSON.parse(fs.readFileSync(path.join(BOOK, "examples", file))), name: path.parse(file).name };
    const { name, game, settings, files } = renamed(example, `${example.name}_2`);
    for (const [inside, text] of Object.entries(files)) bench.write(`mods/${name}/${inside}`, Buffer.from(text, "latin1"));
    const words = [game, ...(game === name ? [] : ["--mod", name]), ...settings.flatMap((setting) => ["--set", setting])];
    const { stderr } = await bench.run("run", ...words, "--ticks", "2");
    assert.doesNotMatch(stderr, /warning/, name);
  }
});

test("Try it opens an example beside its game, and a second time leaves the edited one alone", async (t) => {
  const bench = new Bench(t);
  const [tab, server] = [await bench.tab({ scale: 0.7 }), await bench.serve()];
  const tryIt = async () => {
    await tab.visit(`${server.http}book/first-game.html`);
    await tab.open(await tab.evaluate(`document.querySelectorAll(".try-it a")[2].href`));
    await tab.wait("the match beside its code", (frame) => frame.tick > 0 && frame.shows("Heist") && frame.shows("local ENDINGS"));
    await until("the storage", async () => !(await tab.evaluate("document.body.innerText")).includes("Storing"));
    return tab.evaluate("new URLSearchParams(location.search).get('mod')");
  };
  assert.equal(await tryIt(), "heist");
  const file = await tab.text("coins.lua");
  await tab.capture("try-it");

  const pane = { x: file.x + 150, y: file.y + 300 };
  await tab.hover(pane);
  await tab.click(pane);
  await tab.key("ctrl+a");
  await tab.type("oops.x");
  await tab.waitFor("1 problem");
  await tab.type("=1");
  await tab.button("Read about this");
  await tab.key("ctrl+s");
  await tab.waitFor("All saved");
  await tab.waitForPage("All changes are stored");

  assert.equal(await tryIt(), "heist_2");
  assert.equal(await tryIt(), "heist_2", "a copy that is untouched is used again");
  assert.equal((await read(tab, "heist/coins.lua")).trim(), "oops.x=1");
  assert.match(await read(tab, "heist_2/coins.lua"), /require "heist_2\.thief"/);

  await tab.open(`${server.http}?try=nothing`);
  await tab.waitForPage('the manual has no example "nothing"');
  assert.deepEqual(tab.log, []);
});
