// Each kind of breakpoint, and what becomes of them in an edit.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Client, POND } = require("./client.js");

test("a breakpoint goes to the next statement, or says why it cannot stop", async (t) => {
  const client = await Client.open(t, POND);
  const set = await client.prepare({}, [11, 8, 99, { line: 9, hitCondition: "often" }]);
  assert.deepEqual(set.map((each) => each.line), [12, 8, undefined, undefined]);
  assert.deepEqual(set.map((each) => each.verified), [true, true, false, false]);
  assert.match(set[3].message, /not a hit count/);
  client.write("notes.lua", "print(1)");
  assert.match((await client.breakAt([1], "notes.lua"))[0].message, /in no mod/);
  assert.equal(await client.go("configurationDone"), "breakpoint 12");
  assert.deepEqual(client.stopped.hitBreakpointIds, [set[0].id]);
  assert.equal(await client.value("hurt"), "function at pond/init.lua:6");
});

test("hit counts, log points and a condition that fails", async (t) => {
  const client = await Client.open(t, POND);
  const log = { line: 8, logMessage: "{victim} has {before}{'!'} {nothing.here}" };
  assert.equal(await client.begin({}, [log, { line: 14, hitCondition: "% 2" }]), "breakpoint 14");
  const logged = (left) => `pond:sprat #1 has ${left}! <attempt to index nil with 'here'>\n`;
  assert.equal(client.printed, `${logged(100)}bite 1\n${logged(97)}`);
  await client.go("continue");
  assert.equal(await client.value("world.tick()"), "16");
  await client.breakAt([{ line: 7, condition: "victim.foe.name" }]);
  assert.equal(await client.go("continue"), "breakpoint 7");
  assert.match(client.stopped.text, /condition failed: attempt to index nil/);
});

test("a data breakpoint stops on the line that wrote, in both directions", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({}, [7]);
  await client.breakAt([]);
  const info = async (request) => (await client.dataBreakpointInfoRequest(request)).body.dataId;
  const left = await info({ variablesReference: await client.reference(["Locals", "victim", "health"]), name: "left" });
  assert.equal(left, "#1.health.left");
  assert.equal(await info({ name: "saved.rolls[1 + 2]", frameId: 1 }), "pond.state.rolls[3]");
  assert.equal(await info({ variablesReference: await client.reference(["Locals"]), name: "damage" }), null);
  await client.setDataBreakpointsRequest({ breakpoints: [{ dataId: left, condition: "new < 95" }] });
  for (const [command, change] of [
    ["continue", "97 → 94"],
    ["continue", "94 → 91"],
    ["reverseContinue", "97 → 94"],
  ]) {
    assert.equal(await client.go(command), "data breakpoint 8");
    assert.equal(client.stopped.text, `#1.health.left: ${change}`);
  }
  assert.equal(await client.value("victim.health.left"), "94");
  assert.deepEqual(await client.walk("stepBack"), [8]);
  assert.equal(await client.value("victim.health.left"), "97");
});

test("breakpoints follow their lines through a hot reload, and back before it", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({}, [14]);
  await client.go("continue");
  const edited = "-- One\n-- Two\n" + POND.replace("damage = 3", "damage = 50").replace("bites + 1", "bites + 10");
  assert.equal(await client.stopAfter(() => client.write("pond/init.lua", edited)), "breakpoint 16");
  assert.equal(client.changes.at(-1).line, 16);
  assert.equal(await client.value("world.tick(), sprat.health.left"), "8, 47");
  assert.equal(await client.go("continue"), "breakpoint 16");
  assert.equal(await client.value("world.tick(), saved.bites"), "12, 11");
  assert.deepEqual(await client.walk("reverseContinue", "reverseContinue"), [16, 14]);
  const { sourceReference } = client.frames[0].source;
  assert.equal((await client.sourceRequest({ sourceReference })).body.content, POND);
  assert.deepEqual(await client.walk("continue"), [16]);
  assert.equal(client.frames[0].source.path, client.path());
});

test("a fix ends a fault", async (t) => {
  const client = await Client.open(t, POND.replace("return before", "return before.name"));
  await client.begin({ ticks: 8 });
  const ended = client.waitForEvent("exited");
  client.write("pond/init.lua", POND);
  assert.equal((await ended).body.exitCode, 0);
  assert.equal(client.printed, "bite 1\nbite 2\n");
});
