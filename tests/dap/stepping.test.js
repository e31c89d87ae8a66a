// Steps in both directions, and what there is to see at a stop.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Client, POND } = require("./client.js");

test("a stop shows calls, locals, upvalues, state and entities", async (t) => {
  const client = await Client.open(t, POND);
  assert.equal(await client.begin({}, [8]), "breakpoint 8");
  assert.deepEqual(
    client.frames.map((frame) => [frame.name, frame.line, frame.source.path]),
    [
      ["hurt", 8, client.path()],
      ['event "pond:bitten", for pond:sprat #1, with { damage = 3 }', 13, client.path()],
      ['run of system "pond:pike"', 21, client.path()],
    ],
  );
  assert.deepEqual(await client.values("Locals"), { victim: "pond:sprat #1", damage: "3", before: "100" });
  assert.deepEqual(await client.values("Locals victim health"), { left: "100", most: "10" });
  assert.deepEqual(Object.keys(await client.values("Upvalues", 1)), ["hurt", "saved"]);
  assert.equal((await client.values("State pond")).bites, "0");
  assert.equal((await client.values("Entities #1")).x, "2");
  assert.equal(await client.value("before - damage, world.tick()"), "97, 4");
  assert.equal(await client.value("data.damage", 1), "3");
  assert.equal(await client.value("#saved.rolls"), "1");
  assert.equal(await client.value("#1.health.left"), "100");
  assert.equal(await client.value("pond.state.bites"), "0");
});

test("evaluation only reads", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({}, [8]);
  for (const [expression, complaint] of [
    ["victim.health.left = 1", /only reads/],
    ["hurt(victim, 5)", /only reads/],
    ["table.insert(saved.rolls, 1)", /only reads/],
    ["victim:despawn()", /only reads/],
    ["math.random(6)", /only reads/],
    ["before +", /syntax error/],
    ["nothing.here", /index nil/],
    ["(function() while true do end end)()", /limit/],
  ]) {
    await assert.rejects(client.value(expression), complaint, expression);
  }
  assert.equal(await client.value("victim.health.left, #saved.rolls"), "100, 1");
});

test("steps go in, over, out and back, across ticks too", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({}, [19]);
  await client.breakAt([]);
  assert.deepEqual(await client.walk("next", "next", "stepIn", "stepIn", "next", "next"), [20, 21, 13, 7, 8, 9]);
  assert.equal(await client.value("victim.health.left"), "97");
  assert.equal(await client.go("stepBack"), "step 8");
  assert.equal(await client.value("victim.health.left"), "100");
  assert.deepEqual(await client.walk("stepOut", "stepBack", "next", "next"), [14, 13, 14, 15]);
  assert.equal(client.printed, "");
  assert.deepEqual(await client.walk("next"), [19]);
  assert.equal(client.printed, "bite 1\n");
  assert.equal(await client.value("world.tick()"), "8");
  assert.deepEqual(await client.walk("stepBack", "stepBack", "stepBack"), [21, 20, 19]);
  assert.equal(await client.value("world.tick(), saved.bites"), "4, 0");
  assert.deepEqual(await client.walk("stepBack", "stepBack"), [26, 25]);
});

test("reverse continue finds each earlier hit, and then the beginning", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({}, [{ line: 14, condition: "world.tick() == 400" }]);
  await client.breakAt([{ line: 8, condition: "before == 94 or before == -194" }]);
  for (const tick of ["396", "12"]) {
    assert.equal(await client.go("reverseContinue"), "breakpoint 8");
    assert.equal(await client.value("world.tick()"), tick);
  }
  assert.equal(await client.go("reverseContinue"), "entry 25");
  assert.equal(await client.go("continue"), "breakpoint 8");
  assert.equal(await client.value("world.tick()"), "12");
});

test("a run with breakpoints and steps back ends on the hash of one without", async (t) => {
  const client = await Client.open(t, POND);
  await client.begin({ seed: 7, set: { size: 6 }, ticks: 40 }, [8, 20, 26]);
  await client.walk("continue", "stepBack", "continue", "continue", "continue", "stepIn", "stepBack", "stepBack");
  await client.walk("continue", "continue", "continue", "reverseContinue", "reverseContinue", "stepOut", "next");
  await client.value("math.random(6)").catch(() => {});
  await client.breakAt([]);
  assert.equal(await client.finish(), 0);
  const plain = client.moonkeep("run ./pond --seed 7 --set size=6 --ticks 40 --json");
  assert.equal(client.hash(), JSON.parse(plain.trim().split("\n").pop()).hash);
});

test("so does a replay of a bundled game, whose files are given as text", async (t) => {
  const client = await Client.open(t, POND);
  const plain = JSON.parse(client.moonkeep("run tower --bot --ticks 60 --record tower.json --json"));
  assert.match(await client.begin({ replay: "tower.json", stopOnEntry: true }), /^entry/);
  await client.walk(...Array(6).fill("next"), "stepIn", "stepOut", "stepOut", "stepBack", "stepBack", "stepIn");
  const { source, line } = client.frames[0];
  const { content } = (await client.sourceRequest({ source, sourceReference: source.sourceReference })).body;
  assert.match(content.split("\n")[line - 1], /\w/);
  for (const named of [source, { path: source.path }]) {
    const { body } = await client.setBreakpointsRequest({ source: named, breakpoints: [{ line }] });
    assert.deepEqual([body.breakpoints[0].verified, body.breakpoints[0].line], [true, line]);
  }
  await client.setBreakpointsRequest({ source, breakpoints: [] });
  assert.equal(await client.finish(), 0);
  assert.equal(client.hash(), plain.hash);
});

test("a script shows no name of the rewriter's, and a step over a wait follows it", async (t) => {
  const client = await Client.open(
    t,
    `local patrol = script "patrol" { run = function(name)
      local laps = 0
      for lap = 1, 2 do
        wait(3)
        laps = laps + lap
      end
      local name = name .. "!"
      wait_until(function()
        return world.tick() > 8
      end)
      print(name, laps)
    end }
    system "noise" { run = function() local _ = world.tick() end }
    on("started", function()
      patrol:start "east"
      patrol:start "west"
    end)
    game {}`,
  );
  await client.begin({}, [{ line: 4, condition: 'name == "west"' }]);
  await client.breakAt([]);
  assert.deepEqual(await client.walk("next", "next", "next"), [5, 4, 5]);
  assert.deepEqual(await client.values("Locals"), { name: '"west"', laps: "1", lap: "2" });
  assert.deepEqual(client.frames.map((frame) => frame.name), ['script "pond:patrol"']);
  assert.equal(await client.value("world.tick()"), "6");
  assert.deepEqual(await client.walk("stepBack"), [4]);
  assert.equal(await client.value("world.tick(), name"), '3, "west"');
  assert.deepEqual(await client.walk("next", "next", "next", "next"), [5, 7, 8, 11]);
  assert.deepEqual(await client.values("Locals"), { name: '"west!"', laps: "3" });
  assert.equal(await client.value("world.tick()"), "9");
});

test("a local that hides another is the one that shows, with libraries too", async (t) => {
  const init = `local count = require("counter")
    system "sum" { run = function()
      local x, total = 1, 0
      local x = x + 1
      for key, x in pairs { a = 5 } do
        pcall(function()
          total = total + count(x)
          total = total * 2
        end)
      end
      return total
    end }
    game {}`;
  const client = await Client.open(t, { "init.lua": init, "lib/counter.lua": "return function(n)\n  return n + 1\nend" });
  await client.begin({}, [8, 11]);
  assert.deepEqual(await client.values("Locals", 1), { key: '"a"', x: "5", total: "6" });
  assert.equal(await client.go("continue"), "breakpoint 11");
  assert.deepEqual(await client.values("Locals"), { x: "2", total: "12" });
});

test("a fault is a stop, from which one can go back", async (t) => {
  const client = await Client.open(t, POND.replace("return before", "return before > 95 and before or victim.foe.name"));
  assert.equal(await client.begin({}), "exception 9");
  assert.match((await client.exceptionInfoRequest({ threadId: 1 })).body.description, /index nil with 'name'/);
  assert.equal(await client.value("before, world.tick()"), "94, 12");
  assert.deepEqual(await client.walk("stepBack", "stepBack"), [9, 8]);
  assert.equal(await client.go("continue"), "exception 9");
  assert.equal(await client.finish(), 1);
  assert.equal(client.printed, "bite 1\nbite 2\n");
});

test("a step back passes over a call of any length", async (t) => {
  const client = await Client.open(t, POND.replace("local before = victim.health.left", "$& for _ = 1, 5000 do\ndamage += 0 end"));
  await client.begin({}, [15]);
  assert.deepEqual(await client.walk("stepBack", "stepBack"), [14, 22]);
});

test("a fault in the game's start is a stop, and so is a test's failure", async (t) => {
  const starting = await Client.open(t, POND.replace('"sprat", {', '"shark", {'));
  assert.equal(await starting.begin({}), "exception 26");
  assert.equal(await starting.finish(), 1);

  const tests = `test("a pike bites", function(t)
      t:ticks(8)
      t:equal(world.entity(1).health.left, 95)
    end)
    test("a pike waits", function(t) t:ticks(3) end)`;
  const client = await Client.open(t, { "init.lua": POND, "tests/pike.lua": tests });
  await client.initializeRequest();
  await assert.rejects(client.launchRequest({ game: "./pond", test: "a pike" }), /2 tests fit/);
  await client.launchRequest({ game: "./pond", test: "bites" });
  assert.equal(await client.go("configurationDone"), "exception 3");
  await client.breakAt([8]);
  assert.equal(await client.go("reverseContinue"), "breakpoint 8");
  assert.equal(await client.value("before"), "97");
  assert.equal(client.frames.at(-1).source.path, client.path("pond/tests/pike.lua"));
});
