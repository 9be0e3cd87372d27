// Splits a run of trials over workers. Tallies add exactly and in any order, so the split never shows in the result.
import type { Prepared } from "../simulation.js";
import { watchAbort } from "./abort.js";
import type { Range } from "./protocol.js";
import { withThread } from "./threads.js";

export interface Progress {
  /** Trials or hands played so far. */
  done: number;
  total: number;
}

export interface Job extends Omit<Prepared<unknown>, "report"> {
  workers: number;
  onProgress: ((progress: Progress) => unknown) | undefined;
  signal: AbortSignal | undefined;
}

/** How long one range should take: enough to hide a message's cost, or little enough to keep a page responsive. */
const WORKER_MS = 50;
const CALLER_MS = 15;

const nextTurn = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** The trials still to play, and the sum of those played. */
class TrialQueue {
  sums: Float64Array;
  /** Once the run has failed or been aborted, nothing more is played or reported. */
  closed = false;
  /** How many calls of `onProgress` have yet to end. */
  reporting = 0;
  private done = 0;
  private next = 0;
  private readonly returned: Range[] = [];

  constructor(
    private readonly job: Job,
    private readonly fail: (reason: Error) => void,
  ) {
    this.sums = job.play(0, 0);
  }

  take(size: number): Range | undefined {
    if (this.closed) return undefined;
    if (this.next === this.job.trials) return this.returned.pop();
    const from = this.next;
    this.next = Math.min(from + size, this.job.trials);
    return { from, to: this.next };
  }

  giveBack(range: Range): void {
    this.returned.push(range);
  }

  add({ from, to }: Range, tallies: Float64Array): void {
    if (this.closed) return;
    this.sums = this.sums.map((sum, index) => sum + (tallies[index] ?? 0));
    this.done += to - from;
    this.reporting++;
    Promise.resolve(this.job.onProgress?.({ done: this.done, total: this.job.trials })).then(
      () => this.reporting--,
      this.fail,
    );
  }
}

/** The size of the next range, from the time that the last took. It grows gently, as trials vary in cost. */
function resized(size: number, tookMs: number, targetMs: number): number {
  return Math.ceil(size * Math.min(4, targetMs / Math.max(tookMs, 1)));
}

/**
 * Feeds ranges to a worker until the trials run out or the worker fails. A failed worker's range stays in the queue.
 */
async function playOnWorker({ part, tape, workers }: Job, trialQueue: TrialQueue): Promise<void> {
  let size = 1;
  for (let next; (next = trialQueue.take(size));) {
    const range = next;
    const played = await withThread(workers, async (thread) =>
      trialQueue.closed ? undefined : thread.play({ part, tape, ...range }),
    ).catch(() => undefined);
    if (!played) return trialQueue.giveBack(range);
    size = resized(size, played.ms, WORKER_MS);
    trialQueue.add(range, played.tallies);
  }
}

/**
 * Plays the remaining trials on this thread, in slices. A fault that stopped a worker recurs here, and reaches the
 * caller.
 */
async function playOnCaller({ play }: Job, trialQueue: TrialQueue): Promise<void> {
  let size = 1;
  for (let range; (range = trialQueue.take(size));) {
    await nextTurn();
    if (trialQueue.closed) return;
    const startedAt = performance.now();
    const tallies = play(range.from, range.to);
    size = resized(size, performance.now() - startedAt, CALLER_MS);
    trialQueue.add(range, tallies);
  }
}

async function playAll(job: Job, trialQueue: TrialQueue): Promise<Float64Array> {
  await Promise.all(Array.from({ length: job.workers }, () => playOnWorker(job, trialQueue)));
  await playOnCaller(job, trialQueue);
  // The last report gets one turn in which to fail. To wait for longer would hang a callback that awaits the run.
  if (trialQueue.reporting > 0) await nextTurn();
  return trialQueue.sums;
}

/** The tallies of all the job's trials. */
export function runJob(job: Job): Promise<Float64Array> {
  const { signal } = job;
  let unwatch: (() => void) | undefined;
  return new Promise<Float64Array>((resolve, reject) => {
    signal?.throwIfAborted();
    const trialQueue = new TrialQueue(job, fail);
    function fail(reason: Error): void {
      trialQueue.closed = true;
      reject(reason);
    }
    unwatch = signal && watchAbort(signal, () => fail(signal.reason as Error));
    playAll(job, trialQueue).then(resolve, fail);
  }).finally(() => unwatch?.());
}
