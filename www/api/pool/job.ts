// Splits a run of trials over workers. Tallies add exactly and in any order, so the split never shows in the result.
import { compiledModule } from "../engine.js";
import type { Prepared } from "../simulation.js";
import type { Range } from "./protocol.js";
import { startThread, type Thread } from "./thread.js";

export interface Progress {
  /** Trials or hands played so far. */
  done: number;
  total: number;
}

export interface Job extends Omit<Prepared<unknown>, "report"> {
  workers: number;
  onProgress: ((progress: Progress) => void) | undefined;
  signal: AbortSignal | undefined;
}

/** How long one range should take: enough to hide a message's cost, or little enough to keep a page responsive. */
const WORKER_MS = 50;
const CALLER_MS = 15;

/** The trials still to play, and the sum of those played. */
class Ledger {
  sums: Float64Array;
  private done = 0;
  private next = 0;
  private readonly returned: Range[] = [];

  constructor(private readonly job: Job) {
    this.sums = job.play(0, 0);
  }

  take(size: number): Range | undefined {
    if (this.next === this.job.trials) return this.returned.pop();
    const from = this.next;
    this.next = Math.min(from + size, this.job.trials);
    return { from, to: this.next };
  }

  giveBack(range: Range): void {
    this.returned.push(range);
  }

  add({ from, to }: Range, tallies: Float64Array): void {
    this.sums = this.sums.map((sum, index) => sum + (tallies[index] ?? 0));
    this.done += to - from;
    this.job.onProgress?.({ done: this.done, total: this.job.trials });
  }
}

/** The size of the next range, from the time that the last took. It grows gently, as trials vary in cost. */
function resized(size: number, startedAt: number, targetMs: number): number {
  return Math.ceil(size * Math.min(4, targetMs / Math.max(performance.now() - startedAt, 1)));
}

/** Plays as much as it can on workers. Whatever they fail to play stays in the ledger. */
async function playOnWorkers({ part, tape, trials, workers, signal }: Job, ledger: Ledger): Promise<void> {
  const threads: Thread[] = [];
  let stopped = false;

  function stop(): void {
    stopped = true;
    for (const thread of threads) thread.stop();
  }

  async function keepBusy(thread: Thread): Promise<void> {
    let size = 1;
    for (let range; !stopped && (range = ledger.take(size)); ) {
      const startedAt = performance.now();
      const tallies = await thread.play(range).catch(stop);
      if (stopped || !tallies) return ledger.giveBack(range);
      size = resized(size, startedAt, WORKER_MS);
      ledger.add(range, tallies);
    }
  }

  try {
    while (threads.length < Math.min(workers, trials)) threads.push(startThread({ module: compiledModule(), part, tape }));
  } catch {
    // A policy forbids workers, or any more of them.
  }
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(threads.map(keepBusy));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

/** Plays the rest in slices. A fault that stopped a worker recurs here, where it reaches the caller. */
async function playOnCaller({ play, signal }: Job, ledger: Ledger): Promise<void> {
  let size = 1;
  for (let range; (range = ledger.take(size)); ) {
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    const startedAt = performance.now();
    const tallies = play(range.from, range.to);
    size = resized(size, startedAt, CALLER_MS);
    ledger.add(range, tallies);
  }
}

/** The tallies of all the job's trials. */
export async function runJob(job: Job): Promise<Float64Array> {
  job.signal?.throwIfAborted();
  const ledger = new Ledger(job);
  await playOnWorkers(job, ledger);
  await playOnCaller(job, ledger);
  job.signal?.throwIfAborted();
  return ledger.sums;
}
