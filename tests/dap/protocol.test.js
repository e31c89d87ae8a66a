// The habits of real clients, and messages that are wrong.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const { test } = require("node:test");
const { Client, POND, threadId } = require("./client.js");

test("the client's own sequences work, through a link too", async (t) => {
  const client = await Client.open(t, POND.replaceAll("\n", "\r\n"));
  fs.symlinkSync(client.path("pond"), client.path("link"));
  await client.hitBreakpoint({ game: client.path("pond"), headless: true }, { path: client.path("link/init.lua"), line: 8 });
  const exited = once(client._adapterProcess, "exit");
  await client.disconnectRequest();
  assert.deepEqual(await exited, [0, null]);

  const other = await Client.open(t, `print "loading"\n${POND}`);
  await Promise.all([
    other.configurationSequence(),
    other.launch({ game: "./pond", headless: true, ticks: 8, set: ["size=5"] }),
    other.waitForEvent("terminated"),
  ]);
  assert.equal(other.printed, "loading\nbite 1\nbite 2\n");
});

test("lines and columns may count from 0, and breakpoints may come before the launch", async (t) => {
  const client = await Client.open(t, POND);
  await client.initializeRequest({ adapterID: "moonkeep", linesStartAt1: false, columnsStartAt1: false });
  assert.equal((await client.breakAt([7]))[0].line, 7);
  await client.configurationDoneRequest();
  assert.equal(await client.stopAfter(() => client.launchRequest({ game: "./pond", headless: true })), "breakpoint 7");
  assert.equal(client.frames[0].column, 0);
  assert.equal(await client.value("before"), "100");
});

test("a match that runs can be paused, and ended", async (t) => {
  const client = await Client.open(t, POND.replace("every = 4", "every = 1").replace(/ +print.*/, ""));
  await client.prepare({});
  await client.configurationDoneRequest();
  await assert.rejects(client.stackTraceRequest({ threadId }), /not stopped/);
  assert.equal(await client.go("pause"), "pause 19");
  assert.equal((await client.threadsRequest()).body.threads.length, 1);
  assert.equal(await client.finish("terminate"), 0);
});

test("a window's match stops, steps and follows an edit too, and closes on disconnecting", async (t) => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => screen.kill());
  const [number] = await Promise.race([once(screen.stdout, "data"), once(screen, "close")]);
  const client = await Client.open(t, POND, `:${String(number).trim()}`);
  assert.equal(await client.begin({ headless: false }, [{ line: 14, condition: "saved.bites > 0" }]), "breakpoint 14");
  assert.deepEqual(await client.walk("stepBack", "stepOut", "stepBack", "stepBack", "stepBack"), [13, 14, 13, 21, 20]);
  assert.equal(await client.stopAfter(() => client.write("pond/init.lua", `\n${POND}`)), "step 21");
  assert.equal(await client.go("continue"), "breakpoint 15");
  assert.equal(await client.value("world.tick()"), "8");
  assert.equal(client.printed, "bite 1\n");
  const exited = once(client._adapterProcess, "exit");
  await client.disconnectRequest();
  assert.deepEqual(await exited, [0, null]);
});

test("a launch that is wrong says why, and another may follow", async (t) => {
  const client = await Client.open(t, "game {");
  await client.initializeRequest();
  for (const [launch, complaint] of [
    [{}, /nothing to launch/],
    [{ game: "towr" }, /tower/],
    [{ game: "./pond" }, /init.lua:1: syntax error/],
    [{ game: "./pond", seed: -1 }, /"seed" must be a whole number/],
    [{ game: "./pond", mods: [3] }, /"mods" must be a list/],
    [{ replay: "missing.json" }, /missing.json/],
  ]) {
    await assert.rejects(client.launchRequest(launch), complaint);
  }
  client.write("pond/init.lua", POND);
  await assert.rejects(client.launchRequest({ game: "./pond", set: { sise: 3 } }), /size/);
  await client.launchRequest({ game: "./pond" });
  assert.equal(await client.finish("configurationDone"), 1);
  assert.match(client.said, /cannot open a window/);
  await client.threadsRequest();
  const exited = once(client._adapterProcess, "exit");
  client._adapterProcess.kill();
  await exited;
});

test("damaged messages are passed over, and the end of the input ends the adapter", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({}, [8]);
  const input = client._adapterProcess.stdin;
  for (const body of ["{", "[]", '{"type":"request"}', "é"]) {
    input.write(`content-length:${Buffer.byteLength(body)}\r\nContent-Type: x\r\n\r\n${body}`);
  }
  input.write("Content-Length: 99999999999\r\n\r\nContent-Length: many\r\n\r\nleft over");
  await assert.rejects(client.send("dance"), /no request "dance"/);
  for (const command of ["scopes", "variables", "evaluate", "source", "setBreakpoints", "dataBreakpointInfo"]) {
    for (const odd of [undefined, 7, { frameId: 2 ** 60, variablesReference: 2 ** 40, source: 1, expression: [] }]) {
      await client.send(command, odd).catch(() => {});
    }
  }
  assert.equal(client.said.match(/a message/g).length, 6);
  assert.equal(await client.value('"é" .. before'), '"é100"');
  const exited = once(client._adapterProcess, "exit");
  input.end();
  assert.deepEqual(await exited, [0, null]);
});

test("the settings that `moonkeep new` writes launch the new mod, and the extension knows them", async (t) => {
  const client = await Client.open(t, POND);
  client.moonkeep("new flies");
  const written = fs.readFileSync(client.path("flies/.vscode/launch.json"), "utf8");
  const { configurations } = JSON.parse(written.replaceAll("${workspaceFolder}", client.path("flies")));
  const [known] = require("../../tools/vscode/package.json").contributes.debuggers;
  for (const { type, request, name, ...options } of configurations) {
    assert.equal(type, known.type);
    for (const option of Object.keys(options)) assert.ok(known.configurationAttributes[request].properties[option], name);
  }
  assert.match(await client.begin({ ...configurations[0], stopOnEntry: true }), /^entry/);
  assert.equal(client.frames[0].source.path, client.path("flies/init.lua"));
});
