// The simulations again, on workers.
import type { SimulateInput, SimulateTablesInput } from "../inputs.js";
import { checkSettings, isObject, ofType, wholeNumber } from "../settings.js";
import { engine } from "../engine.js";
import { ask } from "../error.js";
import { tapeOf } from "../tape.js";
import type { PresetId, Simulation, TableStatistics } from "../types.js";
import { runJob, type Progress } from "./job.js";
import { coreCount } from "./thread.js";

export type { Progress };

const MOST_WORKERS = 256;

/** How to run a simulation. None of it changes the numbers. It may also stand in the input itself. */
export interface RunOptions {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Aborting ends the workers, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** One for each core by default. */
  workers?: number | undefined;
}

function separate<Input>(given: Input & RunOptions, more: RunOptions): [Input, RunOptions] {
  const checks = {
    onProgress: ofType("a function", (value) => typeof value === "function"),
    signal: ofType("an AbortSignal", (value) => isObject(value) && "throwIfAborted" in value),
    workers: wholeNumber(1, MOST_WORKERS),
  };
  checkSettings(more, checks);
  if (!isObject(given) || Array.isArray(given)) return [given, more];
  const { onProgress, signal, workers, ...input } = given;
  checkSettings({ onProgress, signal, workers }, checks);
  return [input as Input, { onProgress: more.onProgress ?? onProgress, signal: more.signal ?? signal, workers: more.workers ?? workers }];
}

async function run<Input, Report>(kind: "simulate" | "simulateTables", given: Input & RunOptions, more: RunOptions, count: (input: Input) => number): Promise<Report> {
  const [input, { onProgress, signal, workers = Math.min(coreCount(), MOST_WORKERS) }] = separate<Input>(given, more);
  const tape = tapeOf(input);
  const part = `${kind}Part` as const;
  // An empty range checks the input, before any worker starts.
  const tallies = ask<Float64Array>(() => engine()[part](tape, 0, 0));
  await runJob({ part, tape, tallies, total: count(input), workers, onProgress, signal });
  return ask(() => engine()[`${kind}Report`](tape, tallies));
}

/** `simulate` on workers: the same numbers, with progress and cancellation. */
export function simulateAsync<P extends PresetId>(input: SimulateInput<P> & RunOptions, options: RunOptions = {}): Promise<Simulation> {
  return run("simulate", input, options, ({ trials }: SimulateInput<P>) => trials);
}

/** `simulateTables` on workers: the same numbers, with progress and cancellation. */
export function simulateTablesAsync<P extends PresetId>(input: SimulateTablesInput<P> & RunOptions, options: RunOptions = {}): Promise<TableStatistics> {
  return run("simulateTables", input, options, ({ hands }: SimulateTablesInput<P>) => hands);
}
