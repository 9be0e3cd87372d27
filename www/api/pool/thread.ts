// One worker, the same to its caller in Node and in a browser.
import source from "generated:worker";
import { nodeModule, type Assignment, type Range } from "./protocol.js";

export interface Thread {
  /** The tallies of a range. Rejects if the worker cannot start, fails or is stopped. */
  play(range: Range): Promise<Float64Array>;
  stop(): void;
}

interface Port {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

let scriptUrl: string | undefined;

function spawn(onTallies: (tallies: Float64Array) => void, onFailure: () => void): Port {
  const threads = nodeModule("node:worker_threads");
  if (threads) {
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onTallies);
    worker.on("error", onFailure);
    worker.on("exit", onFailure);
    return worker;
  }
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }: MessageEvent<Float64Array>) => onTallies(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  return worker;
}

/** Throws, or gives a thread that rejects, where a policy forbids workers. */
export function startThread(assignment: Assignment): Thread {
  let waiting: { resolve(tallies: Float64Array): void; reject(error: Error): void } | undefined;
  const fail = (): void => waiting?.reject(new Error("The worker has stopped."));
  const port = spawn((tallies) => waiting?.resolve(tallies), fail);
  const stop = (): void => {
    port.terminate();
    fail();
  };
  try {
    port.postMessage(assignment);
  } catch (error) {
    stop();
    throw error;
  }
  return {
    stop,
    play: (range) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        port.postMessage(range);
      }),
  };
}

export function coreCount(): number {
  return nodeModule("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}
