// The workers that all runs share. They are lent for one task at a time, in the order asked.
import { compiledModule } from "../engine.js";
import { coreCount, startThread, type Thread } from "./thread.js";

let runs = 0;
let threads: Thread[] = [];
const busy = /* @__PURE__ */ new Set<Thread>();
/** One callback for each task that is waiting for a worker. */
const queue: (() => void)[] = [];

/** Keeps the workers while `run` lasts. They end with the last run, so none outlives its use. */
export async function withPool<Result>(run: () => Promise<Result>): Promise<Result> {
  runs++;
  try {
    return await run();
  } finally {
    if (--runs === 0) for (const thread of threads) thread.stop();
  }
}

/** A worker with nothing to do. One is started while there are fewer than the cores, or than the run has asked for. */
function freeThread(wanted: number): Thread | undefined {
  if (runs === 0) throw new Error("The last run has ended.");
  threads = threads.filter(({ ended }) => !ended);
  const idle = threads.find((thread) => !busy.has(thread));
  if (idle || threads.length >= Math.max(wanted, coreCount())) return idle;
  threads.push(startThread(compiledModule()));
  return threads.at(-1);
}

const nextTurn = (): Promise<void> => new Promise((wake) => queue.push(wake));

/** Waits for a worker and lends it to `work`. Rejects where a policy forbids workers, or any more of them. */
export async function withThread<Result>(wanted: number, work: (thread: Thread) => Promise<Result>): Promise<Result> {
  let thread: Thread | undefined;
  try {
    while (!(thread = freeThread(wanted))) await nextTurn();
    busy.add(thread);
    return await work(thread);
  } finally {
    if (thread) busy.delete(thread);
    queue.shift()?.();
  }
}
