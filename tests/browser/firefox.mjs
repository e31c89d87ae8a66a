// The site in Firefox, over WebDriver BiDi. It needs firefox-esr and a display: xvfb-run tests/browser/run firefox.mjs

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Bench, ROOT, until } from "./harness.mjs";

/** Any address but this machine's goes to a port of it where nothing listens. */
const PREFERENCES = {
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_port": 9,
  "network.proxy.socks5_remote_dns": true,
  "webgl.force-enabled": true,
  "dom.storageManager.prompt.testing": true,
};

/** Starts Firefox, and returns the way to send it a command. */
async function firefox(bench) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  bench.write("firefox/user.js", lines.join(""));
  const words = ["--no-remote", "--profile", bench.path("firefox"), "--remote-debugging-port=0"];
  const child = spawn(process.env.FIREFOX ?? "firefox-esr", words, { stdio: ["ignore", "ignore", "pipe"] });
  let [said, calls] = ["", 0];
  child.stderr.on("data", (text) => (said += text));
  const [address] = await until("Firefox", () => said.match(/ws:\/\/\S+/));
  const [socket, waiting] = [new WebSocket(`${address}/session`), new Map()];
  socket.onmessage = ({ data }) => ((message) => waiting.get(message.id)?.(message))(JSON.parse(data));
  await once(socket, "open");
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: ++calls, method, params }));
    const { result, message } = await new Promise((resolve) => waiting.set(calls, resolve));
    return result ?? assert.fail(`${method}: ${message}`);
  };
  await send("session.new", { capabilities: {} });
  return Object.assign(send, { close: () => (child.kill(), once(child, "exit")) });
}

async function open(send, url) {
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.navigate", { context, url: `${url}probe=100`, wait: "complete" });
  const evaluate = async (expression) => {
    const { result, exceptionDetails } = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
    return exceptionDetails ? assert.fail(exceptionDetails.text) : result.value;
  };
  const read = `document.getElementById("again").hidden || (() => { throw document.getElementById("cover-text").textContent })(),
    window.probe?.fs.analyzePath("/probe.json").exists ? probe.fs.readFile("/probe.json", { encoding: "utf8" }) : '{"texts":[],"buttons":[]}'`;
  const wait = (what, find) => until(what, async () => find(JSON.parse(await evaluate(read))));
  const press = async (text) => {
    await wait("a few frames", (frame) => frame.frame > 10);
    const [left, top, right, bottom] = (await wait(text, (frame) => frame.buttons.findLast((it) => it.text === text))).rect;
    const actions = [{ type: "pointerMove", x: (left + right) >> 1, y: (top + bottom) >> 1 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await send("input.performActions", { context, actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  const waitFor = (text) => wait(text, (frame) => frame.texts.some((shown) => shown.includes(text)));
  return { evaluate, press, waitFor, close: () => send("browsingContext.close", { context, promptUnload: true }) };
}

test("Firefox ends replays on the desktop's hashes, and keeps the match of a tab that is closed", async () => {
  const bench = new Bench();
  const send = await firefox(bench);
  try {
    bench.mod("pond", `local saved = state { fed = 0 } game { title = "A Pond" }
      command "feed" { apply = function() saved.fed += 1 end }
      panel "main" { view = function() return { "Fed " .. saved.fed, ui.button { "Feed", command = "feed" } } end }`);
    await bench.run("export", "pond", "--web", "site");
    const address = `${(await bench.serve("--static", "site")).http}?`;
    const tab = await open(send, address);
    await tab.waitFor("Fed 0");
    for (const words of [["tower", "--bot"], ["dungeon", "--bot"], ["rts", "--bot"], [path.join(ROOT, "tests/browser/numbers")]]) {
      const { hash } = await bench.result("run", ...words, "--ticks", "300", "--record", "replay.json");
      await tab.evaluate(`probe.fs.writeFile("/replay.json", ${JSON.stringify(fs.readFileSync(bench.path("replay.json"), "utf8"))})`);
      assert.equal(await tab.evaluate(`probe.ask({ check: "/replay.json" }).hash`), hash, words[0]);
    }
    await tab.press("Feed");
    await tab.waitFor("Fed 1");
    await tab.close();
    await (await open(send, address)).waitFor("Fed 1");
  } finally {
    await send.close();
    await bench.close();
  }
});
