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
import { Firefox } from "./firefox.mjs";

export const ROOT = path.join(import.meta.dirname, "../..");
export const SITE = path.join(ROOT, "target/web");
const BINARY = process.env.MOONKEEP ?? path.join(ROOT, "target/debug/moonkeep");
const Browser = { chromium: Chromium, firefox: Firefox }[process.env.TEST_BROWSER ?? "chromium"];
if (!Browser) throw new Error("TEST_BROWSER is chromium or firefox");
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

  /** `limits` are the browser's: `webgl: false`, or a `quota` of storage in bytes. */
  constructor(t, limits = {}) {
    this.limits = limits;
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
    const browser = await (this.#browser ??= Browser.start(this.folder, this.limits));
    const tab = Object.assign(new Tab(), { bench: this, pause });
    tab.page = await browser.open({ context: beside?.page.context, touch, script, log: (line) => tab.log.push(line) });
    await tab.resize(width, height, scale);
    return tab;
  }

  async close() {
    await this.#browser?.then((browser) => browser.close(), () => {});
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

/** Its `page` is the browser's own part, in chromium.mjs or firefox.mjs. */
class Tab {
  log = [];

  /** A command of the browser's own protocol. */
  send(method, params) {
    return this.page.send(method, params);
  }

  evaluate(expression) {
    return this.page.evaluate(expression);
  }

  resize(width, height, scale) {
    return this.page.resize(width, height, scale);
  }

  /** Goes to an address, and does not wait for the engine. */
  async visit(address) {
    const url = new URL(address);
    url.searchParams.set("probe", this.pause);
    await this.page.navigate(url);
  }

  reload() {
    return this.page.reload();
  }

  async open(address) {
    await this.visit(address);
    await this.wait("the first frames", (frame) => frame.frame > 5);
    return this;
  }

  close() {
    return this.page.close();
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

  async click(spot, button = "left") {
    spot = await spot;
    return this.act(1, () => this.page.stroke(spot, spot, button));
  }

  async drag(from, to) {
    [from, to] = [await from, await to];
    return this.act(1, () => this.page.stroke(from, to, "left"));
  }

  async hover(spot) {
    await this.page.move(spot);
    return this.settle();
  }

  async wheel(spot, notches) {
    await this.hover(spot);
    return this.act(1, () => this.page.wheel(spot, -120 * notches));
  }

  async tap(spot) {
    spot = await spot;
    return this.act(1, () => this.page.touch([spot]));
  }

  press(text) {
    return this.click(this.button(text));
  }

  /** Clicks an element of the page. */
  async pressInPage(selector) {
    const edges = `{ const it = document.querySelector(${JSON.stringify(selector)}); it?.scrollIntoView();
      it && !it.disabled && ["left", "top", "right", "bottom"].map((edge) => it.getBoundingClientRect()[edge]) }`;
    const spot = middle(await until(selector, () => this.evaluate(edges)));
    await this.page.stroke(spot, spot, "left");
  }

  /** A key as the DOM names it: `a`, `ctrl+v`, `Escape`, `F5`. */
  key(name) {
    return this.act(1, () => this.page.strike([name.replace("ctrl+", "")], name.startsWith("ctrl+")));
  }

  type(text) {
    return this.act(text.length, () => this.page.strike([...text], false));
  }

  /** Gives files to the Files dialog, and returns what it says of them. */
  async upload(...files) {
    await this.evaluate(`document.getElementById("report").replaceChildren()`);
    await this.page.chooseFiles("upload", files);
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
    const data = await this.page.screenshot();
    fs.mkdirSync(path.join(ROOT, "target/screenshots"), { recursive: true });
    fs.writeFileSync(path.join(ROOT, `target/screenshots/browser-${name}.png`), data, "base64");
  }
}
