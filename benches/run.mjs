// Runs the benchmarks that are named, or all of them, on the package in dist.
import { cpus } from "node:os";
import { analyzeRace, scoreRace, shantenRace, tablesRace } from "./against-peers.mjs";
import { adviceRace, dangerCalibration } from "./advice.mjs";
import { duel, style } from "./bots.mjs";
import { growth, manyRuns, manyTables, trialCosts, workerScaling } from "./simulation.mjs";
import { slowestHands } from "./slowest.mjs";

let peerScore;
const BENCHMARKS = {
  score: () => (peerScore = scoreRace()),
  shanten: shantenRace,
  analyze: analyzeRace,
  tables: tablesRace,
  advise: adviceRace,
  danger: dangerCalibration,
  duel,
  style,
  slowest: () => slowestHands(peerScore ?? scoreRace()),
  simulate: trialCosts,
  workers: workerScaling,
  runs: manyRuns,
  growth,
  rotation: manyTables,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) await BENCHMARKS[name]();
