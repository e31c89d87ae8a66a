// The real client, on an adapter of its own in an empty folder, with short ways to ask it things.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const BINARY = process.env.MOONKEEP ?? path.join(__dirname, "../../target/debug/moonkeep");
const threadId = 1;

class Client extends DebugClient {
  static async open(t, files, DISPLAY = "") {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dap-")));
    const options = { cwd: folder, env: { ...process.env, MOONKEEP_HOME: path.join(folder, "home"), DISPLAY } };
    const client = Object.assign(new Client(BINARY, "dap", "moonkeep", options, true), { folder, options });
    Object.assign(client, { defaultTimeout: 60_000, printed: "", said: "", changes: [] });
    client.on("output", ({ body }) => (client[body.category === "stdout" ? "printed" : "said"] += body.output));
    client.on("breakpoint", ({ body }) => client.changes.push(body.breakpoint));
    client.write("pond/mod.json", '{ "name": "pond", "version": "1.0.0" }');
    for (const [file, text] of Object.entries(typeof files === "string" ? { "init.lua": files } : files)) {
      client.write(`pond/${file}`, text);
    }
    t.after(() => {
      client.stopAdapter();
      fs.rmSync(folder, { recursive: true, force: true });
    });
    await client.start();
    return client;
  }

  path(file = "pond/init.lua") {
    return path.join(this.folder, file);
  }

  write(file, text) {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), text);
  }

  /** Runs another command of the same program, and gives its output. */
  moonkeep(words) {
    return execFileSync(BINARY, words.split(" "), { ...this.options, encoding: "utf8", stdio: "pipe" });
  }

  /** Each breakpoint is a line, or what the protocol takes. */
  async breakAt(breakpoints, file) {
    breakpoints = breakpoints.map((each) => (typeof each === "number" ? { line: each } : each));
    return (await this.setBreakpointsRequest({ source: { path: this.path(file) }, breakpoints })).body.breakpoints;
  }

  async prepare(launch, breakpoints = [], file = undefined) {
    await Promise.all([this.waitForEvent("initialized"), this.launch({ game: "./pond", headless: true, ...launch })]);
    return this.breakAt(breakpoints, file);
  }

  /** Launches, and gives the first stop. */
  async begin(launch, breakpoints, file) {
    await this.prepare(launch, breakpoints, file);
    return this.go("configurationDone");
  }

  /** Gives the stop that comes next as "reason line", and keeps its details. */
  async stopAfter(action) {
    const [event] = await Promise.all([this.waitForEvent("stopped"), action()]);
    this.stopped = event.body;
    this.frames = (await this.stackTraceRequest({ threadId })).body.stackFrames;
    return `${event.body.reason} ${this.frames[0].line}`;
  }

  go(command) {
    return this.stopAfter(() => this.send(command, { threadId }));
  }

  /** Gives the line of each stop. */
  async walk(...commands) {
    const lines = [];
    for (const command of commands) lines.push(Number((await this.go(command)).split(" ").pop()));
    return lines;
  }

  /** Gives the exit code. */
  async finish(command = "continue") {
    const waits = [this.waitForEvent("exited"), this.waitForEvent("terminated")];
    const [exited] = await Promise.all([...waits, this.send(command, { threadId })]);
    return exited.body.exitCode;
  }

  async value(expression, frame = 0) {
    return (await this.evaluateRequest({ expression, frameId: this.frames[frame].id })).body.result;
  }

  /** The reference of a scope, or of what lies under it by these names. */
  async reference([scope, ...names], frame = 0) {
    const { scopes } = (await this.scopesRequest({ frameId: this.frames[frame].id })).body;
    let found = scopes.find((each) => each.name === scope);
    for (const name of names) {
      const { variables } = (await this.variablesRequest({ variablesReference: found.variablesReference })).body;
      found = variables.find((each) => each.name === name);
    }
    assert.ok(found, `there is no ${[scope, ...names]}`);
    return found.variablesReference;
  }

  async values(names, frame = 0) {
    const variablesReference = await this.reference(names.split(" "), frame);
    const { variables } = (await this.variablesRequest({ variablesReference })).body;
    const byName = Object.fromEntries(variables.map((each) => [each.name, each.value]));
    assert.equal(Object.keys(byName).length, variables.length, "a name shows twice");
    return byName;
  }

  /** The hash that the adapter gave as the match ended. */
  hash() {
    return this.said.match(/with hash (\w+)/)[1];
  }
}

/** It has a handler, a helper, state and dice. */
const POND = `local saved = state { bites = 0, rolls = {} }
trait "health" { config = { most = 10 }, state = { left = 100 } }
prototype "sprat" { health = {} }
event "bitten" {}

local function hurt(victim, damage)
  local before = victim.health.left
  victim.health.left = before - damage
  return before
end

on("bitten", function(data, sprat)
  local had = hurt(sprat, data.damage)
  saved.bites = saved.bites + 1
  print("bite " .. saved.bites)
end)

system "pike" { every = 4, run = function()
  local roll = math.random(1000)
  saved.rolls[#saved.rolls + 1] = roll
  world.entity(1):emit("bitten", { damage = 3 })
end }

game { setup = { size = 4 }, start = function(setup)
  grid.resize(setup.size, 1)
  world.spawn("sprat", { x = 2, y = 0 })
end }
`;

module.exports = { Client, POND, threadId };
