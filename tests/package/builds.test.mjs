// The smaller builds, and what a user's bundler keeps of each.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as whole from "mahjong-rules";
import * as riichi from "mahjong-rules/riichi";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { userBundle } from "../../scripts/size.mjs";

const PRESETS = whole.rulesets().filter(({ family }) => family === "riichi");
const required = createRequire(import.meta.url)("mahjong-rules/riichi");

test("mahjong-rules/riichi has every export of the package, as an ES module and as CommonJS", () => {
  assert.deepEqual(Object.keys(riichi), Object.keys(whole));
  assert.deepEqual(Object.keys(required).sort(), Object.keys(whole));
});

test("it deals and scores as the whole package does, under every Riichi preset", () => {
  for (const { id: rules } of PRESETS) {
    const hand = whole.randomHand({ rules, seed: 1 });
    assert.deepEqual(riichi.patterns({ rules }), whole.patterns({ rules }));
    assert.deepEqual(riichi.randomHand({ rules, seed: 1 }), hand);
    for (const build of [riichi, required]) assert.deepEqual(build.score(hand), whole.score(hand));
  }
});

test("it simulates on workers", async () => {
  const workers = [];
  process.on("worker", (worker) => worker.once("message", () => workers.push(worker)));
  const run = { rules: "riichi", hand: "23m456p789s11122z", draws: 4, trials: 200, seed: 1 };
  assert.deepEqual(await riichi.simulateAsync(run, { workers: 2 }), whole.simulate(run));
  // Had they failed, the run would have ended on this thread with the same result.
  assert.ok(workers.length > 0);
});

for (const entry of ["mahjong-rules", "mahjong-rules/riichi", "mahjong-rules/slim"]) {
  test(`a bundle that imports score from ${entry} has no tile art, words or worker`, async () => {
    const marks = { "tile art": /<svg|2000\/svg/, words: /[\u4e00-\u9fff]{2}/, worker: /worker_threads/ };
    const found = async (names) => {
      const text = await userBundle(entry, names);
      return Object.keys(marks).filter((name) => marks[name].test(text));
    };
    assert.deepEqual(await found(["score"]), []);
    assert.deepEqual(await found(["renderSvg", "simulateAsync"]), Object.keys(marks));
  });
}

test("build:games lists the games when it is given none, or one that does not exist", () => {
  const families = [...new Set(whole.rulesets().map(({ family }) => family))].sort().join(", ");
  for (const args of [[], ["riichi", "chosen-games"]]) {
    const { status, stderr } = spawnSync(process.execPath, [inRoot("scripts/run.mjs"), "build-games", ...args]);
    assert.equal(status, 1);
    assert.ok(String(stderr).includes(`one or more of ${families},`), String(stderr));
  }
});

test("mahjong-rules/riichi knows no other game", async () => {
  const others = whole.rulesets().filter(({ family }) => family !== "riichi");
  for (const build of [riichi, required]) {
    assert.deepEqual(build.rulesets(), PRESETS);
    for (const { id } of others) assert.throws(() => build.ruleset({ rules: id }), { code: "unknown-preset" });
  }
  await assert.rejects(riichi.simulateTablesAsync({ rules: others[0].id, hands: 1 }), { code: "unknown-preset" });
});
