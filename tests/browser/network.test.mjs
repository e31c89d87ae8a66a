// Browsers and desktops in one match.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, until } from "./harness.mjs";

/** Four of these draw in software at once. */
const SMALL = { scale: 0.3, pause: 400 };
const link = (tab) => tab.evaluate(`document.getElementById("link").value`);

test("four browsers and a desktop play the RTS to the same hash, with no resync", async (t) => {
  const bench = new Bench(t);
  const server = await bench.serve("--check-every", "5");
  const ann = await (await bench.tab({ scale: 0.75, pause: 200 })).open(server.http);
  await ann.press("Multiplayer");
  assert.equal((await ann.frame()).button("Host"), undefined);
  await ann.press("Join");
  const offers = await ann.waitFor("The Kingdom");
  const row = offers.text_rects[offers.texts.findIndex((text) => text.startsWith("The Kingdom"))];
  await ann.click({ x: (await ann.button("New room")).x, y: (row[1] + row[3]) / 2 });
  for (const seats of [3, 4]) {
    await ann.press("Add a seat");
    await ann.wait(`${seats} seats`, (frame) => frame.texts.filter((text) => text === "Open").length === seats - 1);
  }
  const invitation = await link(ann);
  assert.equal(invitation, `${server.http}?room=1`);

  const tabs = [ann];
  for (const name of ["Bo", "<i>Cy</i>", "Di"]) {
    const guest = await (await bench.tab(SMALL)).open(`${invitation}&name=${encodeURIComponent(name)}`);
    await guest.press("I am ready");
    tabs.push(guest);
  }
  await ann.waitFor("<i>Cy</i>");
  const desktop = bench.result("join", invitation, "--name", "Desk", "--headless");
  await ann.waitFor("Desk");
  await ann.waitFor("Everyone is ready");
  await ann.capture("room");
  await ann.press("Start the match");
  for (const tab of tabs) await tab.wait("the match", (frame) => frame.tick > 0);
  await ann.key("i");
  await ann.click({ x: 900, y: 600 }, "right");
  await Promise.all(tabs.map((tab) => tab.press("Autopilot")));
  const began = (await ann.frame()).tick;
  await ann.wait("the bots to play a while", (frame) => frame.tick > began + 150);
  await ann.capture("match");

  await ann.press("Chat");
  await ann.type("/world.finish('called')");
  await ann.key("Enter");
  await ann.wait("the end", (frame) => frame.ended);
  const { tick, hash } = await desktop;
  for (const tab of tabs) {
    const last = await tab.wait("the end", (frame) => frame.ended);
    assert.deepEqual([last.tick, last.problems, tab.log], [tick, [], []]);
    await tab.key("F5");
    const save = await tab.evaluate(`probe.fs.readFile("/moonkeep/saves/rts/quick save.json", { encoding: "utf8" })`);
    assert.equal((await bench.result("run", "rts", "--load", bench.write("end.json", save), "--ticks", "0")).hash, hash);
  }
  assert.doesNotMatch(server.log, / reports: /);
});

test("a tab keeps up while hidden, catches up after being frozen or reloaded, and tells of a lost server", async (t) => {
  const bench = new Bench(t);
  bench.mod("pond", `local saved = state { sum = 0 } game { tick_rate = 20 }
    system "add" { run = function() saved.sum += math.sin(math.random()) end }`);
  const server = await bench.serve("--game", "pond", "--players", "2");
  const tab = await (await bench.tab({ scale: 0.5, pause: 100 })).open(`${server.http}?room=1&name=Ann`);
  const other = await (await bench.tab(SMALL)).open(`${server.http}?room=1&name=Bo`);
  const catchUp = async () => {
    const { tick } = await other.frame();
    await tab.wait("the same tick", (frame) => frame.tick >= tick);
  };
  const goOn = async (ticks) => {
    const { tick } = await other.wait("the match", (frame) => frame.tick > 0);
    await other.wait("more ticks", (frame) => frame.tick > tick + ticks);
  };
  await goOn(1);

  await tab.page.setHidden(true);
  await until("the tab to be hidden", () => tab.evaluate("document.hidden"));
  await goOn(40);
  await catchUp();

  const wake = await tab.page.freeze();
  await goOn(100);
  await wake();
  await tab.page.setHidden(false);
  await catchUp();

  await tab.evaluate(`history.replaceState(history.state, "", location.href + "&probe=100")`);
  await tab.reload();
  await catchUp();
  await tab.button("Autopilot");
  assert.doesNotMatch(server.log, / reports: /);

  server.child.kill("SIGKILL");
  await tab.waitFor("The connection is lost");
  await tab.capture("lost");
});

test("a seat comes back after a reload and after the tab is closed, on a server with a password", async (t) => {
  const bench = new Bench(t);
  bench.mod("pond", `game { tick_rate = 20 }`);
  const server = await bench.serve("--game", "pond", "--players", "2", "--password", "owl");
  const invitation = `${server.http}?room=1`;
  const givePassword = async (tab) => {
    await tab.waitFor("needs a password");
    for (const key of [..."owl", "Enter"]) await tab.key(key);
  };
  const ann = await (await bench.tab({ scale: 0.5, pause: 100 })).open(`${invitation}&name=Ann`);
  await givePassword(ann);
  await ann.waitFor("1 more to come");
  // The seat is in use, so another tab of the same browser is another player.
  const bo = await (await bench.tab({ ...SMALL, beside: ann })).open(`${invitation}&name=Bo`);
  await givePassword(bo);
  await ann.button("Autopilot");

  await ann.evaluate(`history.replaceState(history.state, "", location.href + "&probe=100")`);
  await ann.reload();
  await givePassword(ann);
  await ann.button("Autopilot");

  await ann.close();
  await bo.waitFor("Ann (away)");
  const again = await (await bench.tab({ scale: 0.5, pause: 100, beside: bo })).open(invitation);
  await givePassword(again);
  await again.button("Autopilot");
  await until("her return", () => server.log.match(/Ann is back/g)?.length === 2);
});

test("a match with a rival cannot be saved, the host's pause outlasts her, and her Play again asks first", async (t) => {
  const bench = new Bench(t);
  bench.mod("pond", `game { title = "A Pond", tick_rate = 20 }
    panel "again" { view = function(me) return ui.button { "Play again", on_click = me.restart } end }`);
  const server = await bench.serve();
  const ann = await (await bench.tab({ scale: 0.4, pause: 100 })).open(server.http);
  await ann.press("Multiplayer");
  await ann.press("Join");
  const { y } = await ann.text("A Pond");
  await ann.click({ x: (await ann.button("New room")).x, y });
  await ann.button("Add a seat");
  const bo = await (await bench.tab({ scale: 0.4, pause: 100 })).open(`${await link(ann)}&name=Bo`);
  await bo.press("I am ready");
  await ann.waitFor("Everyone is ready");
  await ann.press("Start the match");
  await ann.press("Play again");
  await ann.waitFor("End the match for everyone?");
  await ann.key("Escape");

  await bo.key("F5");
  await bo.waitFor("you can save when the match is over");
  assert.ok(!(await bo.evaluate(`probe.fs.analyzePath("/moonkeep/saves/pond/quick save.json").exists`)));

  await ann.press("Pause");
  await bo.wait("the pause", (frame) => frame.paused);
  await ann.close();
  await bo.waitFor("(away)");
  const { tick } = await bo.settle();
  const hosting = await bo.wait("the host's buttons", (frame) => frame.button("Developer"));
  assert.deepEqual([hosting.paused, hosting.tick], [true, tick]);
});
