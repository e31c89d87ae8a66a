// The site in a browser, asked what `moonkeep` is asked on the other systems. Each answer is a line, as of `--json`.
//
//   browser.mjs replay FILE...
//   browser.mjs join ws://HOST:PORT TICKS    Plays the RTS in the first room, for that long

import assert from "node:assert/strict";
import fs from "node:fs";
import { Bench } from "../browser/harness.mjs";

const COMMANDS = {
  async replay(tab, ...files) {
    await tab.open((await tab.bench.serve()).http);
    for (const file of files) {
      await tab.evaluate(`probe.fs.writeFile("/replay.json", ${JSON.stringify(fs.readFileSync(file, "utf8"))})`);
      console.log(await tab.evaluate(`JSON.stringify(probe.ask({ check: "/replay.json" }))`));
    }
  },

  async join(tab, address, ticks) {
    await tab.open(`${address.replace("ws:", "http:")}/?room=1&name=Browser`);
    await tab.press("Autopilot");
    assert.deepEqual((await tab.wait("the end", (frame) => frame.tick === Number(ticks))).problems, []);
    // The window shows no hash, but its save has the state that is hashed.
    await tab.key("F5");
    const save = await tab.evaluate(`probe.fs.readFile("/moonkeep/saves/rts/quick save.json", { encoding: "utf8" })`);
    console.log(JSON.stringify(await tab.bench.result("run", "rts", "--load", tab.bench.write("end.json", save), "--ticks", "0")));
  },
};

const [command, ...words] = process.argv.slice(2);
const bench = new Bench();
process.on("SIGTERM", () => bench.close());
try {
  await COMMANDS[command](await bench.tab({ scale: 0.3, pause: 200 }), ...words);
} finally {
  await bench.close();
}
