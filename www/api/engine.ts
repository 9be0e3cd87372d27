// Every call into the wasm goes through here. It starts on first use, and restarts after any call that was cut short.
import { MahjongError } from "./error.js";
import { instantiate, type Engine } from "./instance.js";
import type { Fault } from "./types.js";
import { compileBundled } from "./wasm-inlined.js";

let compiled: WebAssembly.Module | undefined;
let sound: Engine | undefined;

/** The instance that the next call goes to. Anything cached about an instance is stale once this returns another. */
export function engine(): Engine {
  return (sound ??= instantiate(compiledModule()));
}

/** The compiled wasm, which workers are handed so that they need not compile it again. */
export function compiledModule(): WebAssembly.Module {
  return (compiled ??= compileBundled());
}

/** Starts the engine from a module that was compiled elsewhere. A running engine is left as it is. */
export function startWith(module: WebAssembly.Module): void {
  if (compiled) return;
  sound = instantiate(module);
  compiled = module;
}

/** A wasm export reports bad input by throwing a plain object, after it has left its memory in order. */
const isFault = (thrown: unknown): thrown is Fault =>
  typeof thrown === "object" && thrown !== null && "params" in thrown;

/**
 * Runs an export, and gives its result the type that the Rust side declares. A stack overflow, a panic or a timeout
 * leaves the wasm's memory half changed, so an instance counts as sound again only once its call has ended.
 */
export function ask<Result>(call: (wasm: Engine) => unknown): Result {
  const wasm = engine();
  sound = undefined;
  try {
    const result = call(wasm);
    sound = wasm;
    return result as Result;
  } catch (thrown) {
    if (!isFault(thrown)) throw thrown;
    sound = wasm;
    throw new MahjongError(thrown);
  }
}
