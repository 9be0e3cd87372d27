// `advise` again, on a worker.
import type { advise } from "../advice.js";
import { ask } from "../engine.js";
import { nodeModule } from "../node.js";
import { checkSettings } from "../settings.js";
import { tapeOf } from "../tape.js";
import type { Advice, PresetId } from "../types.js";
import { checkSignal, watchAbort } from "./abort.js";
import { perform } from "./perform.js";
import type { AdviceTask } from "./protocol.js";
import { withPool, withThread } from "./threads.js";

/** How long a page keeps its worker for the next question. Starting one takes longer than most answers do. */
const KEEP_MS = 10_000;

const pause = (ms = 0): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

export interface AdviseOptions {
  /** Aborting stops the search, and the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

function adviseOnWorker(task: AdviceTask, signal: AbortSignal | undefined): Promise<Advice> {
  return withThread(1, async (thread) => {
    signal?.throwIfAborted();
    // A search cannot be interrupted, so its worker is ended rather than left to hold up newer questions.
    const unwatch = signal && watchAbort(signal, () => thread.stop());
    const advice = await thread.play(task).finally(unwatch);
    // In Node a longer wait would keep the process from exiting.
    void withPool(() => pause(nodeModule("node:worker_threads") ? 0 : KEEP_MS));
    return advice;
  });
}

/** For hosts that forbid workers. A fault that stopped a worker also recurs here, and reaches the caller. */
async function adviseOnCaller(task: AdviceTask, signal: AbortSignal | undefined): Promise<Advice> {
  await pause();
  signal?.throwIfAborted();
  return ask((wasm) => perform(wasm, task));
}

/** An abort rejects at once, even while the question waits for a worker. */
function adviseUnlessAborted(task: AdviceTask, signal: AbortSignal | undefined): Promise<Advice> {
  return new Promise((resolve, reject) => {
    const unwatch = signal && watchAbort(signal, () => reject(signal.reason as Error));
    adviseOnWorker(task, signal)
      .catch(() => adviseOnCaller(task, signal))
      .finally(unwatch)
      .then(resolve, reject);
  });
}

/** `advise` on a worker: the same answer and the same errors, with cancellation. */
export async function adviseAsync<P extends PresetId>(
  input: Parameters<typeof advise<P>>[0],
  options: AdviseOptions = {},
): Promise<Advice> {
  checkSettings(options, { signal: checkSignal });
  const { signal } = options;
  signal?.throwIfAborted();
  const task: AdviceTask = { part: "advise", tape: tapeOf(input) };
  return withPool(() => adviseUnlessAborted(task, signal));
}
