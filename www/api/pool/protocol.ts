// What the pool and its workers say to each other.
import type { Prepared } from "../simulation.js";

/** A worker's first message. */
export interface Assignment extends Pick<Prepared<unknown>, "part" | "tape"> {
  module: WebAssembly.Module;
}

/** Each later message: the trials from `from` up to, and without, `to`. The answer is their tallies. */
export interface Range {
  from: number;
  to: number;
}

export interface NodePort {
  on(event: "message" | "error" | "exit", listener: (value: never) => void): void;
  postMessage(message: unknown): void;
}

interface NodeModules {
  "node:os": { availableParallelism(): number };
  "node:worker_threads": {
    parentPort: NodePort | null;
    Worker: new (source: string, options: { eval: true; execArgv: string[] }) => NodePort & { terminate(): unknown };
  };
}

/** One of Node's own modules, or undefined in a browser. There is no import here for a bundler to stumble on. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: Name): NodeModules[Name] } };
  return process?.getBuiltinModule?.(name);
}
