// The one door to the wasm, which starts on first use.
import * as glue from "../wasm/mahjong_rules.js";
import { compileBundled } from "./wasm-inlined.js";

export type Engine = Omit<typeof glue, "default" | "initSync"> & { memory: WebAssembly.Memory };

let compiled: WebAssembly.Module | undefined;
let running: Engine | undefined;

export function engine(): Engine {
  return running ?? start();
}

function start(): Engine {
  const { memory } = glue.initSync({ module: compiledModule() });
  running = { ...glue, memory };
  return running;
}

/** The compiled wasm, which workers are handed so that they need not compile it again. */
export function compiledModule(): WebAssembly.Module {
  return (compiled ??= compileBundled());
}

/** Starts the engine from a module that was compiled elsewhere. A running engine is left as it is. */
export function startWith(module: WebAssembly.Module): void {
  if (running) return;
  compiled = module;
  start();
}
