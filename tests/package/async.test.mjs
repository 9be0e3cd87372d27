import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { MahjongError, simulate, simulateAsync, simulateTables, simulateTablesAsync } from "mahjong-rules";
import { ROOT } from "../../scripts/lib/shell.mjs";
import { watchingThreads } from "../support/threads.mjs";

const RUN = { rules: "tenhou", hand: "1235m456p789s1122z", draws: 8, trials: 201, seed: 11 };
const ENDLESS = { ...RUN, trials: 1_000_000 };

for (const run of [
  RUN,
  { rules: "xiamen", hand: "123456m1355p789s1127z", indicators: "9m", draws: 6, trials: 101, seed: 2 },
  { rules: "wuhan", hand: "2356m4568p55s7s (789s)", indicators: "1p", draws: 6, trials: 101, seed: 3 },
  { rules: "tsukasadori", hand: "1234568p2347899s", draws: 5, trials: 31, seed: 4 },
]) {
  test(`one worker, four and none give the same chances under ${run.rules}`, async () => {
    const expected = simulate(run);
    for (const workers of [1, 4]) {
      assert.deepEqual(await watchingThreads(() => simulateAsync(run, { workers })), {
        outcome: expected,
        started: workers,
      });
    }
  });

  test(`one worker, four and none give the same tables under ${run.rules}`, async () => {
    const tables = { rules: run.rules, hands: 23, seed: run.seed };
    const expected = simulateTables(tables);
    for (const workers of [1, 4]) assert.deepEqual(await simulateTablesAsync(tables, { workers }), expected);
  });
}

test("without a seed, the workers still agree on the walls", async () => {
  const run = { ...RUN, seed: undefined };
  assert.deepEqual(await simulateAsync(run, { workers: 3 }), simulate(run));
});

test("the settings may stand in the input itself", async () => {
  const watched = await watchingThreads(() =>
    simulateAsync({ ...RUN, workers: 3, signal: undefined, onProgress() {} }),
  );
  assert.deepEqual(watched, { outcome: simulate(RUN), started: 3 });
});

test("progress rises to the total", async () => {
  const steps = [];
  await simulateAsync(RUN, { workers: 2, onProgress: (progress) => steps.push(progress) });
  assert.ok(steps.length > 2);
  assert.ok(steps.every(({ done }, index) => done > (steps[index - 1]?.done ?? 0)));
  assert.deepEqual(steps.at(-1), { done: 201, total: 201 });
});

test("cancelling rejects with the signal's reason, ends the workers, and reports no more progress", async () => {
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => ++reports === 3 && controller.abort();
  const { started } = await watchingThreads(() =>
    assert.rejects(simulateAsync(ENDLESS, { workers: 2, signal: controller.signal, onProgress }), {
      name: "AbortError",
    }),
  );
  assert.deepEqual({ started, reports }, { started: 2, reports: 3 });
  assert.deepEqual(await simulateAsync(RUN), simulate(RUN));
});

test("a signal that is already aborted starts nothing", async () => {
  const reason = new Error("never mind");
  const { started } = await watchingThreads(() =>
    assert.rejects(simulateAsync(ENDLESS, { signal: AbortSignal.abort(reason) }), reason),
  );
  assert.equal(started, 0);
});

test("a fault in `onProgress` ends the run", async () => {
  const fault = new Error("in the caller's code");
  const onProgress = () => assert.fail(fault);
  await watchingThreads(() => assert.rejects(simulateAsync(ENDLESS, { workers: 2, onProgress }), fault));
});

test("so does one in an async `onProgress`, even on the last report", async () => {
  const fault = new Error("in the caller's code");
  const later = () => new Promise((_, reject) => setTimeout(reject, 20, fault));
  const onLast = async ({ done, total }) => {
    for (let step = 0; step < 20; step++) await undefined;
    if (done === total) throw fault;
  };
  await watchingThreads(() => assert.rejects(simulateAsync(ENDLESS, { onProgress: later }), fault));
  await watchingThreads(() => assert.rejects(simulateAsync(RUN, { onProgress: onLast }), fault));
});

test("a run does not wait for `onProgress`, and a fault after its end is not left unhandled", async () => {
  const rejectors = [];
  await watchingThreads(() =>
    simulateAsync(RUN, { onProgress: () => new Promise((_, reject) => rejectors.push(reject)) }),
  );
  for (const reject of rejectors) reject(new Error("too late"));
  await watchingThreads(() => {
    const run = simulateAsync(RUN, { onProgress: async () => await run });
    return run;
  });
});

test("thirty runs at once share the workers, and one listener on their signal", async () => {
  const { signal } = new AbortController();
  const inputs = Array.from({ length: 30 }, (_, seed) => ({ ...RUN, trials: 10, seed }));
  const { outcome, started } = await watchingThreads(() => {
    const running = inputs.map((input) => simulateAsync(input, { signal }));
    assert.equal(getEventListeners(signal, "abort").length, 1);
    return Promise.all(running);
  });
  assert.deepEqual(
    outcome,
    inputs.map((input) => simulate(input)),
  );
  assert.ok(started <= availableParallelism(), `${started} workers`);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("a short run does not wait for a long one, and neither's end harms the other", async () => {
  const [first, second] = [new AbortController(), new AbortController()];
  await watchingThreads(async () => {
    const endless = [first, second].map(({ signal }) =>
      assert.rejects(simulateAsync(ENDLESS, { signal }), { name: "AbortError" }),
    );
    const short = simulateAsync(RUN, { onProgress: () => first.abort() });
    assert.deepEqual(await short, simulate(RUN));
    second.abort();
    await Promise.all(endless);
  });
});

test("runs at the same time keep apart, and ignore later changes to their input", async () => {
  const inputs = [1, 2, 3].map((seed) => ({ ...RUN, seed }));
  const expected = inputs.map((input) => simulate(input));
  const running = inputs.map((input) => simulateAsync(input, { workers: 2 }));
  for (const input of inputs) input.trials = 5;
  assert.deepEqual(await Promise.all(running), expected);
});

test("bad input and bad settings are refused by name, before a worker starts", async () => {
  const refusals = [
    ["hand", { ...RUN, hand: "11111m" }],
    ["trials", { ...RUN, trials: 1e15 }],
    ["trials", { ...RUN, trials: 0 }],
    ...[0, -1, 1.5, NaN, "2", 257].map((workers) => ["workers", RUN, { workers }]),
    ["onProgress", RUN, { onProgress: true }],
    ["signal", RUN, { signal: new AbortController() }],
    ["worker", RUN, { worker: 2 }],
  ];
  const { started } = await watchingThreads(async () => {
    for (const [field, ...args] of refusals) {
      await assert.rejects(
        simulateAsync(...args),
        (error) => error instanceof MahjongError && error.field === field,
        field,
      );
    }
    for (const args of [[null], [], [RUN, 4]]) await assert.rejects(simulateAsync(...args), MahjongError);
  });
  assert.equal(started, 0);
});

test("a script that simulates exits by itself, whatever flags Node was given", () => {
  const script = `import { simulateAsync } from "mahjong-rules"; console.log((await simulateAsync(${JSON.stringify(RUN)})).trials);`;
  const { stdout, status } = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  assert.deepEqual({ stdout, status }, { stdout: "201\n", status: 0 });
});
