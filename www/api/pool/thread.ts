// One worker, the same to its caller in Node and in a browser.
import source from "generated:worker";
import { nodeModule } from "../node.js";
import type { AnswerTo, Message, Task } from "./protocol.js";

export interface Thread {
  /** Whether it has failed or been stopped, and so takes no more tasks. */
  readonly ended: boolean;
  /** The answer to a task. Rejects if the worker cannot start or fails. */
  play<Asked extends Task>(task: Asked): Promise<AnswerTo<Asked>>;
  stop(): void;
}

interface Port {
  postMessage(message: Message): void;
  terminate(): unknown;
}

let scriptUrl: string | undefined;

function spawn(onAnswer: (answer: unknown) => void, onFailure: () => void): Port {
  const threads = nodeModule("node:worker_threads");
  if (threads) {
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onAnswer);
    worker.on("error", onFailure);
    worker.on("exit", onFailure);
    return worker;
  }
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }: MessageEvent<unknown>) => onAnswer(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  return worker;
}

/** Throws, or gives a thread that rejects, where a policy forbids workers. */
export function startThread(module: WebAssembly.Module): Thread {
  let waiting: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;
  const port = spawn((answer) => waiting?.resolve(answer), stop);
  const thread = { ended: false, play, stop };

  function stop(): void {
    thread.ended = true;
    port.terminate();
    waiting?.reject(new Error("The worker has stopped."));
  }

  function play<Asked extends Task>(task: Asked): Promise<AnswerTo<Asked>> {
    return new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      port.postMessage(task);
    });
  }

  try {
    port.postMessage({ module });
  } catch (error) {
    stop();
    throw error;
  }
  return thread;
}

export function coreCount(): number {
  return nodeModule("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}
