// Starts Firefox, and speaks WebDriver BiDi to it through a WebSocket.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";

const PREFERENCES = {
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks5_remote_dns": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  // WebGL with no graphics card.
  "webgl.force-enabled": true,
  // With no sound card, it would never start a sound.
  "media.cubeb.force_mock_context": true,
  "dom.w3c_touch_events.enabled": 1,
  "dom.events.testing.asyncClipboard": true,
  // Lasting storage is refused with no question, so a quota holds.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": false,
  "browser.download.folderList": 2,
  "browser.download.alwaysOpenPanel": false,
  "devtools.jsonview.enabled": false,
};
/** WebDriver's letters for keys that have none. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  ...Object.fromEntries(
    ["PageUp", "PageDown", "End", "Home", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "Insert", "Delete"].map((key, at) => [key, String.fromCharCode(0xe00e + at)]),
  ),
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, String.fromCharCode(0xe031 + at)])),
};

/** A value as the protocol describes it, made plain again. */
function plain({ type, value }) {
  if (type === "array") return value.map(plain);
  if (type === "object") return Object.fromEntries((value ?? []).map(([key, each]) => [key, plain(each)]));
  if (type === "number") return Number(value);
  return type === "null" ? null : type === "node" ? {} : value;
}

/** It emits each of the protocol's events, with its parameters. */
export class Firefox extends EventEmitter {
  #waiting = new Map();
  #calls = 0;
  #socket;
  /** The proxy for every address but this machine's. */
  #deadEnd = net.createServer((socket) => socket.destroy()).unref();

  static async start(folder, limits) {
    const firefox = new Firefox().setMaxListeners(0);
    await firefox.#connect(await firefox.#launch(folder, limits));
    return firefox;
  }

  /** Returns the address that it listens at. */
  async #launch(folder, { webgl = true, quota }) {
    await once(this.#deadEnd.listen(0, "127.0.0.1"), "listening");
    const preferences = {
      ...PREFERENCES,
      "network.proxy.socks_port": this.#deadEnd.address().port,
      "browser.download.dir": path.join(folder, "downloads"),
      "webgl.disabled": !webgl,
      "dom.quotaManager.temporaryStorage.fixedLimit": quota ? Math.round(quota / 1024) : -1,
    };
    const profile = path.join(folder, "profile");
    for (const made of [profile, preferences["browser.download.dir"]]) fs.mkdirSync(made, { recursive: true });
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    fs.writeFileSync(path.join(profile, "user.js"), lines.join(""));
    // What the protocol lacks, such as an input method, is done by scripts in the browser's own window.
    const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0", "--remote-allow-system-access"];
    this.process = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { stdio: ["ignore", "ignore", "pipe"] });
    this.ended = once(this.process, "exit");
    let said = "";
    return new Promise((resolve, reject) => {
      this.process.stderr.on("data", (text) => (said += text).match(/ws:\/\/\S+(?=\n)/)?.forEach(resolve));
      this.ended.then(() => reject(new Error(`Firefox has ended: ${said}`)), reject);
    });
  }

  async #connect(address) {
    this.#socket = new WebSocket(`${address}/session`);
    this.ended.then(() => this.#waiting.forEach((settle) => settle({ message: "Firefox has ended" })));
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.id) this.#waiting.get(message.id)(message);
      else this.emit(message.method, message.params);
      this.#waiting.delete(message.id);
    };
    await once(this.#socket, "open");
    await this.send("session.new", { capabilities: { alwaysMatch: { unhandledPromptBehavior: { default: "accept" } } } });
    await this.send("session.subscribe", { events: ["log.entryAdded"] });
  }

  send(method, params = {}) {
    const id = ++this.#calls;
    this.#socket.send(JSON.stringify({ id, method, params }));
    return new Promise((resolve, reject) =>
      this.#waiting.set(id, ({ result, message }) => (result ? resolve(result) : reject(new Error(`${method}: ${message}`)))),
    );
  }

  /** A blank window, in the `context` of another if it is to share that one's storage. */
  async open({ context, script, log }) {
    context ??= await this.send("browser.createUserContext");
    const { context: id } = await this.send("browsingContext.create", { type: "window", ...context });
    this.on("log.entryAdded", ({ source, text }) => source.context === id && log(text));
    if (script) await this.send("script.addPreloadScript", { functionDeclaration: `() => { ${script} }`, contexts: [id] });
    return Object.assign(new Page(), { browser: this, context, id });
  }

  async close() {
    this.send("browser.close").catch(() => {});
    const impatient = setTimeout(() => this.process.kill("SIGKILL"), 10_000);
    await this.ended;
    clearTimeout(impatient);
    this.#deadEnd.close();
  }
}

const moveTo = (spot) => ({ type: "pointerMove", ...spot });
const [down, up] = ["pointerDown", "pointerUp"].map((type) => (button) => ({ type, button }));

/** What a browser does for a `Tab`. chromium.mjs has the same. */
class Page {
  #cover;

  send(method, params) {
    return this.browser.send(method, { context: this.id, ...params });
  }

  async #run(expression, context = this.id) {
    const options = { expression, target: { context }, awaitPromise: true, userActivation: true };
    const { result, exceptionDetails } = await this.browser.send("script.evaluate", options);
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result;
  }

  async evaluate(expression) {
    return plain(await this.#run(expression));
  }

  /** Runs statements in the browser's own window that holds this page. */
  async #runInBrowser(statements) {
    const { contexts: [{ clientWindow }] } = await this.browser.send("browsingContext.getTree", { root: this.id });
    const { contexts } = await this.browser.send("browsingContext.getTree", { "moz:scope": "chrome", maxDepth: 0 });
    const { context } = contexts.find((each) => each.clientWindow === clientWindow);
    return plain(await this.#run(`(async () => { ${statements} })()`, context));
  }

  resize(width, height, devicePixelRatio) {
    return this.send("browsingContext.setViewport", { viewport: { width, height }, devicePixelRatio });
  }

  navigate({ href }) {
    return this.send("browsingContext.navigate", { url: href, wait: "complete" });
  }

  reload() {
    return this.send("browsingContext.reload", { wait: "complete" });
  }

  close() {
    return this.send("browsingContext.close", { promptUnload: true });
  }

  async setHidden(hidden) {
    if (hidden) this.#cover = await this.browser.send("browsingContext.create", { type: "tab", referenceContext: this.id });
    else await this.browser.send("browsingContext.close", { context: this.#cover.context });
  }

  /** Stops the page's process, and returns what lets it go on. */
  async freeze() {
    const id = await this.#runInBrowser(`return gBrowser.browsers[0].browsingContext.currentWindowGlobal.osPid`);
    process.kill(id, "SIGSTOP");
    return () => process.kill(id, "SIGCONT");
  }

  #perform(...actions) {
    return this.send("input.performActions", { actions });
  }

  move(spot) {
    return this.#perform({ type: "pointer", id: "mouse", actions: [moveTo(spot)] });
  }

  stroke(from, to, name) {
    const button = ["left", "middle", "right"].indexOf(name);
    return this.#perform({ type: "pointer", id: "mouse", actions: [moveTo(from), down(button), moveTo(to), up(button)] });
  }

  wheel({ x, y }, deltaY) {
    return this.#perform({ type: "wheel", id: "wheel", actions: [{ type: "scroll", x: Math.round(x), y: Math.round(y), deltaX: 0, deltaY }] });
  }

  touch(from, to) {
    const finger = (spot, at) => {
      const actions = [moveTo(spot), down(0), ...(to ? [moveTo(to[at])] : []), up(0)];
      return { type: "pointer", id: `finger ${at}`, parameters: { pointerType: "touch" }, actions };
    };
    return this.#perform(...from.map(finger));
  }

  strike(keys, control) {
    const hold = (key, ...meanwhile) => [{ type: "keyDown", value: KEYS[key] ?? key }, ...meanwhile, { type: "keyUp", value: KEYS[key] ?? key }];
    const strokes = keys.flatMap((key) => hold(key));
    return this.#perform({ type: "key", id: "keyboard", actions: control ? hold("Control", ...strokes) : strokes });
  }

  compose(draft, text) {
    return this.#runInBrowser(`const method = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
      gBrowser.selectedBrowser.focus();
      method.beginInputTransactionForTests(window);
      method.setPendingCompositionString(${JSON.stringify(draft)});
      method.appendClauseToPendingComposition(${draft.length}, method.ATTR_RAW_CLAUSE);
      method.flushPendingComposition();
      method.commitCompositionWith(${JSON.stringify(text)});`);
  }

  /** A preference has done it. */
  allowClipboard() {}

  clearCache() {
    return this.#runInBrowser("Services.cache2.clear(); ChromeUtils.clearResourceCache();");
  }

  async chooseFiles(id, files) {
    await this.send("input.setFiles", { element: await this.#run(`document.getElementById("${id}")`), files });
  }

  app() {
    return this.#runInBrowser(`const { ManifestObtainer } = ChromeUtils.importESModule("resource://gre/modules/ManifestObtainer.sys.mjs");
      const manifest = await ManifestObtainer.browserObtainManifest(gBrowser.selectedBrowser, { checkConformance: true });
      return { errors: manifest.moz_validation, name: manifest.name };`);
  }

  async screenshot() {
    return (await this.send("browsingContext.captureScreenshot")).data;
  }
}
