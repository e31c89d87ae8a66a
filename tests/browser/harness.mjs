// The real binary, a real server and tabs of a real browser. A tab is worked by mouse and keys, and read through the
// engine's probe. Every action returns once the page has acted on it and drawn the result.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Chromium } from "./chromium.mjs";

export const ROOT = path.join(import.meta.dirname, "../..");
export const SITE = path.join(ROOT, "target/web");
const BINARY = process.env.MOONKEEP ?? path.join(ROOT, "target/debug/moonkeep");
const PATIENCE = Number(process.env.PATIENCE ?? 180) * 1000;

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const began = Date.now(); Date.now() - began < PATIENCE; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** A folder, and the processes that run in it. `close` ends them all. */
export class Bench {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "moonkeep-"));
  #options = { cwd: this.folder, env: { ...process.env, MOONKEEP_HOME: this.path("home"), MOONKEEP_WEB: SITE } };
  #children = [];
  #browser;

  constructor(t, flags = []) {
    this.flags = flags;
    t?.after(() => this.close());
    for (const mod of fs.readdirSync(path.join(ROOT, "base_game"))) {
      fs.cpSync(path.join(ROOT, "base_game", mod), this.path(`base_game/${mod}`), { recursive: true });
    }
  }

  path(relative) {
    return path.join(this.folder, relative);
  }

  write(relative, contents) {
    fs.mkdirSync(path.dirname(this.path(relative)), { recursive: true });
    fs.writeFileSync(this.path(relative), contents);
    return this.path(relative);
  }

  mod(name, lua, depends = {}) {
    this.write(`mods/${name}/mod.json`, JSON.stringify({ name, version: "1.0.0", depends }));
    this.write(`mods/${name}/init.lua`, lua);
  }

  /** Runs `moonkeep` to its end. */
  run(...words) {
    const running = promisify(execFile)(BINARY, words, { ...this.#options, maxBuffer: 1 << 26 });
    this.#children.push(running.child);
    return running;
  }

  /** The last line of `moonkeep … --json`. */
  async result(...words) {
    return JSON.parse((await this.run(...words, "--json")).stdout.trim().split("\n").pop());
  }

  /** Starts `moonkeep serve`. */
  async serve(...words) {
    const child = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", ...words], this.#options);
    this.#children.push(child);
    const server = { child, log: "" };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (server.log += text));
    const [, address] = await until("the server", () => server.log.match(/listening on ws:\/\/(\S+)\n/));
    return Object.assign(server, { ws: `ws://${address}`, http: `http://${address}/` });
  }

  /** A window with storage of its own, unless it shares that of the tab `beside`. */
  async tab({ beside, width = 1280, height = 828, scale = 1, pause = 60, touch = false, script } = {}) {
    const browser = (this.#browser ??= new Chromium(this.path("profile"), this.flags));
    const context = beside?.context ?? (await browser.send("Target.createBrowserContext"));
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank", newWindow: true, ...context });
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = Object.assign(new Tab(), { bench: this, browser, context, targetId, sessionId, pause });
    await browser.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: this.path("downloads"), ...context });
    tab.on("Runtime.exceptionThrown", ({ exceptionDetails }) => tab.log.push(exceptionDetails.exception?.description));
    tab.on("Runtime.consoleAPICalled", ({ args }) => tab.log.push(args.map((each) => each.value).join(" ")));
    tab.on("Page.javascriptDialogOpening", () => tab.send("Page.handleJavaScriptDialog", { accept: true }));
    await Promise.all(["Runtime.enable", "Page.enable"].map((method) => tab.send(method)));
    await tab.resize(width, height, scale);
    if (touch) await tab.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
    if (script) await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: script });
    return tab;
  }

  async close() {
    await this.#browser?.close();
    const running = this.#children.filter((child) => child.exitCode === null && child.signalCode === null);
    await Promise.all(running.map((child) => (child.kill("SIGKILL"), once(child, "exit"))));
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** One frame, as the engine described it. */
class Frame {
  texts = [];
  buttons = [];

  shows(text) {
    return this.texts.some((shown) => shown.includes(text));
  }

  /** The last drawn button with this text, or else one that starts with it. */
  button(text) {
    return this.buttons.findLast((each) => each.text === text) ?? this.buttons.findLast((each) => each.text.startsWith(text));
  }
}

const middle = ([left, top, right, bottom]) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

class Tab {
  log = [];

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

  /** Goes to an address, and does not wait for the engine. */
  async visit(address) {
    const url = new URL(address);
    url.searchParams.set("probe", this.pause);
    await this.#load("Page.navigate", { url: url.href });
  }

  reload() {
    return this.#load("Page.reload");
  }

  #load(method, params) {
    return Promise.all([new Promise((resolve) => this.on("Page.loadEventFired", resolve)), this.send(method, params)]);
  }

  async open(address) {
    await this.visit(address);
    await this.wait("the first frames", (frame) => frame.frame > 5);
    return this;
  }

  close() {
    return this.browser.send("Target.closeTarget", { targetId: this.targetId });
  }

  async frame() {
    const text = await this.evaluate(`{
      if (!document.getElementById("again").hidden) throw new Error(document.getElementById("cover-text").textContent);
      window.probe?.fs.analyzePath("/probe.json").exists ? probe.fs.readFile("/probe.json", { encoding: "utf8" }) : "{}";
    }`);
    return Object.assign(new Frame(), JSON.parse(text));
  }

  async wait(what, done) {
    let frame;
    try {
      return await until(what, async () => done((frame = await this.frame())) && frame);
    } catch (error) {
      await this.capture("failure");
      throw new Error(`${error.message}\nshown: ${JSON.stringify(frame?.texts)}\n${this.log.join("\n")}`);
    }
  }

  waitFor(text) {
    return this.wait(`the text "${text}"`, (frame) => frame.shows(text));
  }

  /** Waits for text in the page around the canvas, and returns all of that. */
  async waitForPage(text) {
    let shown;
    const shows = async () => (shown = await this.evaluate("document.body.innerText")).includes(text) && shown;
    return until(`"${text}" in the page`, shows).catch((error) => Promise.reject(new Error(`${error.message}\n${shown}`)));
  }

  async settle() {
    const now = (await this.frame()).frame;
    return this.wait("another frame", (frame) => frame.frame >= now + 2);
  }

  /** Where a place on the board is drawn. */
  async cell(x, y) {
    const { origin, x_axis, y_axis } = (await this.frame()).board;
    return { x: origin[0] + x * x_axis[0] + y * y_axis[0], y: origin[1] + x * x_axis[1] + y * y_axis[1] };
  }

  async button(text) {
    return middle((await this.wait(`the button "${text}"`, (frame) => frame.button(text))).button(text).rect);
  }

  /** Where the last text that is exactly this is drawn. */
  async text(text) {
    const { texts, text_rects } = await this.wait(`the text "${text}"`, (frame) => frame.texts.includes(text));
    return middle(text_rects[texts.lastIndexOf(text)]);
  }

  /** Does something, and waits until the engine has taken that many releases, keys and notches. */
  async act(count, action) {
    const before = (await this.frame()).inputs;
    await action();
    await this.wait("the input", (frame) => frame.inputs >= before + count && frame.queued === 0);
    return this.settle();
  }

  #mouse(type, spot, button = "none") {
    return this.send("Input.dispatchMouseEvent", { type, ...spot, button, clickCount: 1 });
  }

  #stroke(from, to, button) {
    return Promise.all([
      this.#mouse("mouseMoved", from),
      this.#mouse("mousePressed", from, button),
      this.#mouse("mouseMoved", to, button),
      this.#mouse("mouseReleased", to, button),
    ]);
  }

  async click(spot, button = "left") {
    spot = await spot;
    return this.act(1, () => this.#stroke(spot, spot, button));
  }

  async drag(from, to) {
    [from, to] = [await from, await to];
    return this.act(1, () => this.#stroke(from, to, "left"));
  }

  async hover(spot) {
    await this.#mouse("mouseMoved", spot);
    return this.settle();
  }

  async wheel(spot, notches) {
    await this.hover(spot);
    return this.act(1, () => this.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...spot, deltaX: 0, deltaY: -120 * notches }));
  }

  press(text) {
    return this.click(this.button(text));
  }

  /** Clicks an element of the page. */
  async pressInPage(selector) {
    const edges = `{ const it = document.querySelector(${JSON.stringify(selector)}); it?.scrollIntoView();
      it && !it.disabled && ["left", "top", "right", "bottom"].map((edge) => it.getBoundingClientRect()[edge]) }`;
    const spot = middle(await until(selector, () => this.evaluate(edges)));
    await this.#stroke(spot, spot, "left");
  }

  #strike(key, control) {
    const code = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : ({ " ": "Space", '"': "Quote" }[key] ?? (key.length > 1 ? key : "Period"));
    const event = { key, code, modifiers: control ? 2 : 0, windowsVirtualKeyCode: code.startsWith("Key") ? code.charCodeAt(3) : 0 };
    return Promise.all(["keyDown", "keyUp"].map((type) => this.send("Input.dispatchKeyEvent", { type, ...event })));
  }

  /** A key as the DOM names it: `a`, `ctrl+v`, `Escape`, `F5`. */
  key(name) {
    return this.act(1, () => this.#strike(name.replace("ctrl+", ""), name.startsWith("ctrl+")));
  }

  type(text) {
    return this.act(text.length, () => Promise.all([...text].map((key) => this.#strike(key, false))));
  }

  /** Gives files to the Files dialog, and returns what it says of them. */
  async upload(...files) {
    const { result } = await this.send("Runtime.evaluate", { expression: `document.getElementById("upload")` });
    await this.evaluate(`document.getElementById("report").replaceChildren()`);
    await this.send("DOM.setFileInputFiles", { files, objectId: result.objectId });
    const said = `[...document.querySelectorAll("#report p")].map((it) => it.textContent)`;
    return until("the upload", async () => ((lines) => lines.length === files.length && lines)(await this.evaluate(said)));
  }

  /** Downloads something from the open Files dialog, and returns where it is. */
  async download(name, file) {
    await this.pressInPage(`[aria-label="Download ${name}"]`);
    const path = this.bench.path(`downloads/${file}`);
    return until("the download", () => fs.existsSync(path) && fs.statSync(path).size > 0 && path);
  }

  closeFiles() {
    return this.pressInPage("#files form button");
  }

  /** Writes `target/screenshots/browser-NAME.png`. */
  async capture(name) {
    const { data } = await this.send("Page.captureScreenshot");
    fs.mkdirSync(path.join(ROOT, "target/screenshots"), { recursive: true });
    fs.writeFileSync(path.join(ROOT, `target/screenshots/browser-${name}.png`), data, "base64");
  }
}
