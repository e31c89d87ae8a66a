// Starts Chromium, and speaks the DevTools protocol to it through a pipe.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";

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

  constructor(profile, flags = []) {
    super();
    this.setMaxListeners(0);
    const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
    this.process = spawn(process.env.CHROMIUM ?? "chromium", [...FLAGS, ...flags, `--user-data-dir=${profile}`], { stdio });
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

  async close() {
    this.send("Browser.close").catch(() => {});
    const impatient = setTimeout(() => this.process.kill("SIGKILL"), 10_000);
    await this.ended;
    clearTimeout(impatient);
  }
}
