// Starts Chromium, and speaks the DevTools protocol to it through a pipe.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import path from "node:path";

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--no-first-run",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-dev-shm-usage",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // WebGL with no graphics card, and a watchdog that a loaded machine would wake.
  "--enable-unsafe-swiftshader",
  "--disable-gpu-watchdog",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** It emits each of the protocol's events, with its parameters and session. */
export class Chromium extends EventEmitter {
  #waiting = new Map();
  #calls = 0;

  static async start(folder, limits) {
    return new Chromium(folder, limits);
  }

  constructor(folder, { webgl = true, quota }) {
    super();
    Object.assign(this, { folder, quota });
    const flags = [...FLAGS, ...(webgl ? [] : ["--disable-3d-apis"]), `--user-data-dir=${path.join(folder, "profile")}`];
    this.setMaxListeners(0);
    const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
    this.process = spawn(process.env.CHROMIUM ?? "chromium", flags, { stdio });
    this.ended = once(this.process, "exit");
    this.ended.then(() => this.#waiting.forEach((settle) => settle({ error: { message: "Chromium has ended" } })));
    let rest = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (chunk) => {
      const messages = (rest + chunk).split("\0");
      rest = messages.pop();
      for (const message of messages.map((text) => JSON.parse(text))) {
        if (message.id) this.#waiting.get(message.id)(message);
        else this.emit(message.method, message.params, message.sessionId);
        this.#waiting.delete(message.id);
      }
    });
  }

  send(method, params = {}, sessionId = undefined) {
    const id = ++this.#calls;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) =>
      this.#waiting.set(id, ({ result, error }) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result))),
    );
  }

  /** A blank window, in the `context` of another if it is to share that one's storage. */
  async open({ context, touch, script, log }) {
    context ??= await this.send("Target.createBrowserContext");
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank", newWindow: true, ...context });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const page = Object.assign(new Page(), { browser: this, context, targetId, sessionId });
    await this.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: path.join(this.folder, "downloads"), ...context });
    page.on("Runtime.exceptionThrown", ({ exceptionDetails }) => log(exceptionDetails.exception?.description));
    page.on("Runtime.consoleAPICalled", ({ args }) => log(args.map((each) => each.value).join(" ")));
    page.on("Page.javascriptDialogOpening", () => page.send("Page.handleJavaScriptDialog", { accept: true }));
    await Promise.all(["Runtime.enable", "Page.enable"].map((method) => page.send(method)));
    if (touch) await page.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
    if (script) await page.send("Page.addScriptToEvaluateOnNewDocument", { source: script });
    return page;
  }

  async close() {
    this.send("Browser.close").catch(() => {});
    const impatient = setTimeout(() => this.process.kill("SIGKILL"), 10_000);
    await this.ended;
    clearTimeout(impatient);
  }
}

/** What a browser does for a `Tab`. firefox.mjs has the same. */
class Page {
  send(method, params) {
    return this.browser.send(method, params, this.sessionId);
  }

  on(event, listen) {
    this.browser.on(event, (params, session) => session === this.sessionId && listen(params));
  }

  async evaluate(expression) {
    const options = { expression, returnByValue: true, awaitPromise: true, userGesture: true };
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  resize(width, height, deviceScaleFactor) {
    return this.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
  }

  async navigate({ href, origin }) {
    if (this.browser.quota) await this.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: this.browser.quota });
    await this.#load("Page.navigate", { url: href });
  }

  reload() {
    return this.#load("Page.reload");
  }

  #load(method, params) {
    return Promise.all([new Promise((resolve) => this.on("Page.loadEventFired", resolve)), this.send(method, params)]);
  }

  close() {
    return this.browser.send("Target.closeTarget", { targetId: this.targetId });
  }

  async setHidden(hidden) {
    const { windowId } = await this.send("Browser.getWindowForTarget");
    await this.send("Browser.setWindowBounds", { windowId, bounds: { windowState: hidden ? "minimized" : "normal" } });
  }

  /** Stops the page's scripts, and returns what lets them go on. */
  async freeze() {
    await this.send("Page.setWebLifecycleState", { state: "frozen" });
    return () => this.send("Page.setWebLifecycleState", { state: "active" });
  }

  #mouse(type, spot, button = "none") {
    return this.send("Input.dispatchMouseEvent", { type, ...spot, button, clickCount: 1 });
  }

  move(spot) {
    return this.#mouse("mouseMoved", spot);
  }

  stroke(from, to, button) {
    return Promise.all([
      this.move(from),
      this.#mouse("mousePressed", from, button),
      this.#mouse("mouseMoved", to, button),
      this.#mouse("mouseReleased", to, button),
    ]);
  }

  wheel(spot, deltaY) {
    return this.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...spot, deltaX: 0, deltaY });
  }

  /** Puts a finger on each spot of `from`, moves them to those of `to` if there are any, and lifts them. */
  touch(from, to) {
    const touch = (type, spots) => this.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map((spot, id) => ({ ...spot, id })) });
    return Promise.all([touch("touchStart", from), to && touch("touchMove", to), touch("touchEnd", [])]);
  }

  strike(keys, control) {
    const events = keys.flatMap((key) => {
      const code = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : ({ " ": "Space", '"': "Quote" }[key] ?? (key.length > 1 ? key : "Period"));
      const event = { key, code, modifiers: control ? 2 : 0, windowsVirtualKeyCode: code.startsWith("Key") ? code.charCodeAt(3) : 0 };
      return ["keyDown", "keyUp"].map((type) => ({ type, ...event }));
    });
    return Promise.all(events.map((event) => this.send("Input.dispatchKeyEvent", event)));
  }

  /** An input method shows `draft`, and then settles on `text`. */
  async compose(draft, text) {
    await this.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
    await this.send("Input.insertText", { text });
  }

  allowClipboard() {
    return this.browser.send("Browser.grantPermissions", { permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"], ...this.context });
  }

  clearCache() {
    return this.send("Network.clearBrowserCache");
  }

  async chooseFiles(id, files) {
    const { result } = await this.send("Runtime.evaluate", { expression: `document.getElementById("${id}")` });
    await this.send("DOM.setFileInputFiles", { files, objectId: result.objectId });
  }

  /** The name that the site would be installed under, and what is wrong with its manifest. */
  async app() {
    const { errors, data } = await this.send("Page.getAppManifest");
    return { errors, name: JSON.parse(data).name };
  }

  /** A PNG file, in base 64. */
  async screenshot() {
    return (await this.send("Page.captureScreenshot")).data;
  }
}
