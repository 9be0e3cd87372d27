// The simulations again, on workers.
import type { SimulateInput, SimulateTablesInput } from "../inputs.js";
import { checkSettings, isObject, ofType, wholeNumber } from "../settings.js";
import { prepareHand, prepareTables, type Prepared } from "../simulation.js";
import type { PresetId, Simulation, TableStatistics } from "../types.js";
import { checkSignal } from "./abort.js";
import { runJob, type Progress } from "./job.js";
import { coreCount } from "./thread.js";
import { withPool } from "./threads.js";

export type { Progress };

const MOST_WORKERS = 256;

/** How to run a simulation. None of it changes the numbers. It may also stand in the input itself. */
export interface RunOptions {
  /** If it throws, or returns a promise that rejects, so does the run. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Aborting ends the run, which rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** How many workers the run may use at once; one for each core by default. */
  workers?: number | undefined;
}

function separate<Input>(given: Input & RunOptions, more: RunOptions): [Input, RunOptions] {
  const checks = {
    onProgress: ofType("function", (value) => typeof value === "function"),
    signal: checkSignal,
    workers: wholeNumber(1, MOST_WORKERS),
  };
  checkSettings(more, checks);
  if (!isObject(given) || Array.isArray(given)) return [given, more];
  const { onProgress, signal, workers, ...input } = given;
  checkSettings({ onProgress, signal, workers }, checks);
  return [
    input as Input,
    { onProgress: more.onProgress ?? onProgress, signal: more.signal ?? signal, workers: more.workers ?? workers },
  ];
}

async function run<Input, Report>(
  prepare: (input: Input) => Prepared<Report>,
  given: Input & RunOptions,
  more: RunOptions,
): Promise<Report> {
  const [input, { onProgress, signal, workers = Math.min(coreCount(), MOST_WORKERS) }] = separate<Input>(given, more);
  const simulation = prepare(input);
  return simulation.report(await withPool(() => runJob({ ...simulation, workers, onProgress, signal })));
}

/** `simulate` on workers: the same numbers, with progress and cancellation. */
export function simulateAsync<P extends PresetId>(
  input: SimulateInput<P> & RunOptions,
  options: RunOptions = {},
): Promise<Simulation> {
  return run(prepareHand, input, options);
}

/** `simulateTables` on workers: the same numbers, with progress and cancellation. */
export function simulateTablesAsync<P extends PresetId>(
  input: SimulateTablesInput<P> & RunOptions,
  options: RunOptions = {},
): Promise<TableStatistics> {
  return run(prepareTables, input, options);
}
