import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { advise, adviseAsync, MahjongError, simulate, simulateAsync, Table } from "mahjong-rules";
import { ROOT } from "../../scripts/lib/shell.mjs";
import { watchingThreads } from "../support/threads.mjs";

const HAND = { rules: "tenhou", hand: "234m345678p2399s7z", draws: 8 };

function runScript(script) {
  const { stdout, status } = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  return { stdout, status };
}

test("a worker gives the advice of `advise` on a view of each family, and stays for the next question", async () => {
  const views = ["tenhou", "xiamen", "wuhan", "tsukasadori"].map((rules) => new Table({ rules, seed: 4 }).view("east"));
  let answers = 0;
  process.once("worker", (worker) => worker.on("message", () => answers++));
  const watched = await watchingThreads(async () => {
    const all = [];
    for (const view of views) all.push(await adviseAsync(view));
    return all;
  });
  assert.deepEqual(watched, { outcome: views.map((view) => advise(view)), started: 1 });
  assert.equal(answers, views.length);
});

test("bad input rejects with the error that `advise` throws", async () => {
  for (const input of [{ ...HAND, hand: "123m" }, { ...HAND, draws: -1 }, { ...HAND, drows: 3 }, null, undefined]) {
    const thrown = await Promise.resolve(input)
      .then(advise)
      .catch((error) => error);
    assert.ok(thrown instanceof MahjongError);
    await watchingThreads(() => assert.rejects(adviseAsync(input), thrown));
  }
});

test("bad settings and an aborted signal start no worker", async () => {
  const reason = new Error("never mind");
  const { started } = await watchingThreads(async () => {
    await assert.rejects(adviseAsync(HAND, { signal: new AbortController() }), { field: "signal" });
    await assert.rejects(adviseAsync(HAND, { workers: 2 }), { code: "unknown-field" });
    await assert.rejects(adviseAsync(HAND, { signal: AbortSignal.abort(reason) }), reason);
  });
  assert.equal(started, 0);
});

test("withdrawn questions are never answered, whether running or waiting, and a newer one is", async () => {
  const stale = new AbortController();
  let answers = 0;
  const count = (worker) => worker.on("message", () => answers++);
  process.on("worker", count);
  const { outcome } = await watchingThreads(async () => {
    const withdrawn = Array.from({ length: availableParallelism() + 2 }, () =>
      assert.rejects(adviseAsync({ ...HAND, draws: 9 }, { signal: stale.signal }), { name: "AbortError" }),
    );
    const newer = adviseAsync(HAND);
    stale.abort();
    await Promise.all(withdrawn);
    return newer;
  });
  process.off("worker", count);
  assert.deepEqual([outcome, answers], [advise(HAND), 1]);
  assert.deepEqual(getEventListeners(stale.signal, "abort"), []);
});

test("advice shares the workers with a simulation, and ignores later changes to its input", async () => {
  const run = { ...HAND, trials: 100, seed: 1 };
  const input = { ...HAND };
  const { outcome } = await watchingThreads(() => {
    const both = [simulateAsync(run), adviseAsync(input)];
    input.draws = 1;
    return Promise.all(both);
  });
  assert.deepEqual(outcome, [simulate(run), advise(HAND)]);
});

for (const [where, before] of [
  ["on a worker", ""],
  ["where there are no workers", "process.getBuiltinModule = undefined;"],
]) {
  test(`a script that asks for advice ${where} gets it, and exits by itself`, () => {
    const script = `import { adviseAsync } from "mahjong-rules"; ${before}
      console.log(JSON.stringify(await adviseAsync(${JSON.stringify(HAND)})));`;
    assert.deepEqual(runScript(script), { stdout: `${JSON.stringify(advise(HAND))}\n`, status: 0 });
  });
}
