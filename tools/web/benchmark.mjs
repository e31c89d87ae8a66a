// Times the ticks of the same replays on the desktop and in Chromium. After `tools/web/build` and `cargo build --release`:
//
//   MOONKEEP=$PWD/target/release/moonkeep .tools/web/bin/node tools/web/benchmark.mjs

import assert from "node:assert/strict";
import path from "node:path";
import { Bench, ROOT } from "../../tests/browser/harness.mjs";

const ROUNDS = 5;
const RUNS = [
  ["tower", 8000, "tower", "--bot"],
  ["dungeon", 3000, "dungeon", "--bot"],
  ["rts", 6000, "rts", "--bot"],
  ["battle", 300, path.join(ROOT, "tools/bench/mods/battle")],
];

/** The quickest of some rounds, in milliseconds. @param {() => Promise<number>} time @returns {Promise<number>} */
async function best(time) {
  const times = [];
  while (times.length < ROUNDS) times.push(await time());
  return Math.min(...times);
}

const bench = new Bench();
try {
  const tab = await (await bench.tab({ scale: 0.25, pause: 1 })).open(`${(await bench.serve()).http}?game=tower`);
  // Drawing in software would take a core from both sides.
  await tab.evaluate("window.requestAnimationFrame = () => {}; null");
  const rows = [];
  for (const [game, ticks, ...words] of RUNS) {
    // A replay of no ticks takes the time of loading, which is subtracted.
    const measure = async (length) => {
      const file = `${game}-${length}.json`;
      const { tick, hash } = await bench.result("run", ...words, "--seed", "7", "--ticks", `${length}`, "--record", file);
      await tab.upload(bench.path(file));
      const desktop = await best(async () => {
        const began = performance.now();
        await bench.run("replay", file, "--headless");
        return performance.now() - began;
      });
      const browser = await best(async () => {
        const [got, took] = await tab.evaluate(`{ const began = performance.now();
          [probe.ask({ check: "/moonkeep/replays/${game}/${file}" }).hash, performance.now() - began] }`);
        assert.equal(got, hash);
        return took;
      });
      return { tick, desktop, browser };
    };
    const [loading, whole] = [await measure(0), await measure(ticks)];
    const [desktop, browser] = ["desktop", "browser"].map((side) => (whole[side] - loading[side]) / whole.tick);
    rows.push({ game, ticks: whole.tick, "desktop ms": +desktop.toFixed(3), "Chromium ms": +browser.toFixed(3), ratio: +(browser / desktop).toFixed(2) });
  }
  console.table(rows);
} finally {
  await bench.close();
}
