// What simulation costs in each family, and how its time and the wasm's memory scale.
import { readFileSync } from "node:fs";
import {
  analyze,
  init,
  rulesets,
  score,
  shanten,
  simulate,
  simulateAsync,
  simulateTables,
  Table,
} from "../dist/slim.js";
import { figure, printTable, race, timed } from "./timing.mjs";

/** The package keeps its instance to itself, so the memory is noted as it is made. */
let memory;
const { Instance } = WebAssembly;
WebAssembly.Instance = function (module, imports) {
  const instance = new Instance(module, imports);
  memory = instance.exports.memory;
  return instance;
};
await init(readFileSync(new URL("../dist/mahjong-rules.wasm", import.meta.url)));
WebAssembly.Instance = Instance;

const megabytes = () => (memory.buffer.byteLength / 2 ** 20).toFixed(2);
const dealt = (rules, seed) => ({ ...new Table({ rules, seed }).view("south").position, draws: 12 });

export function trialCosts() {
  const [presets, trials] = [["tenhou", "totenko", "tsukasadori", "xiamen", "fuzhou", "wuhan", "jingzhou"], 50];
  const times = race(
    presets.map((rules) => ({
      inputs: Array.from({ length: 20 }, (_, seed) => ({ ...dealt(rules, seed), trials })),
      call: simulate,
    })),
  );
  printTable(
    "simulate: a dealt hand, 12 draws",
    ["Preset", "µs a trial", "× tenhou"],
    presets.map((id, index) => [id, figure(times[index] / trials), figure(times[index] / times[0])]),
  );
}

export async function workerScaling() {
  const input = { ...dealt("tenhou", 1), trials: 20_000 };
  const best = [{ time: Infinity }, { time: Infinity }];
  for (const workers of [1, 2, 1, 2, 1, 2]) {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    await simulateAsync(input, { workers });
    const [time, { user, system }] = [performance.now() - start, process.cpuUsage(usage)];
    if (time < best[workers - 1].time) best[workers - 1] = { time, cores: (user + system) / 1000 / time };
  }
  // Busy cores tell a pool that idles from a machine whose cores slow each other down.
  const rows = best.map(({ time, cores }, index) => [
    index + 1,
    figure(time),
    figure(best[0].time / time),
    figure(cores),
  ]);
  printTable("simulateAsync: 20,000 trials", ["Workers", "ms", "× one", "Cores kept busy"], rows);
}

export function growth() {
  const position = { rules: "tenhou", hand: "23m456p789s11122z" };
  const jobs = {
    trials: (trials) => simulate({ ...dealt("tenhou", 1), trials }),
    hands: (count) => simulateTables({ rules: "tenhou", hands: count / 10 }),
    "calls of each of score, shanten and analyze": (count) => {
      for (let call = 0; call < 10 * count; call++)
        [score({ ...position, win: "1m", by: "tsumo" }), shanten(position), analyze(position)].pop();
    },
    tables: (count) => {
      for (let seed = 0; seed < 10 * count; seed++) new Table({ rules: "tenhou", seed });
    },
  };
  const scales = { trials: 1, hands: 0.1 };
  for (const { id } of rulesets()) simulateTables({ rules: id, hands: 5 });
  const rows = Object.entries(jobs).flatMap(([name, job]) =>
    [10_000, 100_000].map((count) => [
      `${figure(count * (scales[name] ?? 10))} ${name}`,
      figure(timed(() => job(count))),
      megabytes(),
    ]),
  );
  printTable("Ten times the work", ["Work", "ms", "MiB of wasm memory after it"], rows);
}

export async function manyRuns() {
  const inputs = Array.from({ length: 30 }, (_, seed) => ({ ...dealt("tenhou", seed), trials: 100 }));
  const ways = {
    simulate: () => inputs.map((input) => simulate(input)),
    simulateAsync: () => Promise.all(inputs.map((input) => simulateAsync(input))),
  };
  const rows = [];
  ways.simulate();
  for (const [name, run] of Object.entries(ways)) {
    const usage = process.cpuUsage();
    await run();
    const { user, system } = process.cpuUsage(usage);
    rows.push([name, figure((user + system) / 1000), figure(process.resourceUsage().maxRSS / 1024)]);
  }
  printTable("30 runs of 100 trials at once", ["Way", "ms of CPU", "MiB of the process at its peak"], rows);
}

export function manyTables() {
  const [count, actions] = [1000, 60];
  const costOf = (together) => {
    let time = 0;
    for (let first = 0; first < count; first += together) {
      const tables = Array.from(
        { length: together },
        (_, index) => new Table({ rules: "tenhou", seed: first + index }),
      );
      time += timed(() => {
        for (let step = 0; step < actions; step++)
          for (const table of tables)
            table.play(table.legalActions().findLast(({ type }) => type === "discard" || type === "pass"));
      });
    }
    return (1000 * time) / (count * actions);
  };
  // A thousand come last and once, so that the figure includes making room for them.
  const [few, many] = [Math.min(costOf(10), costOf(10)), costOf(count)];
  printTable(
    "Tables played in turn",
    ["Tables", "µs an action", "× ten"],
    [
      [10, figure(few), 1],
      [figure(count), figure(many), figure(many / few)],
    ],
  );
  console.log(`\nWasm memory after it: ${megabytes()} MiB`);
}
