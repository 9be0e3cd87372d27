// What the pool says to a worker: first the compiled wasm, and then one task after another.
import type { Prepared } from "../simulation.js";

/** The trials from `from` up to, and without, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** A range of one simulation. The answer is its tallies. */
export interface Task extends Range, Pick<Prepared<unknown>, "part" | "tape"> {}

export type Message = { module: WebAssembly.Module } | Task;
