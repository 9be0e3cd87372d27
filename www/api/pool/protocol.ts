// What the pool says to a worker: first the compiled wasm, and then one task after another.
import type { Prepared } from "../simulation.js";
import type { Advice } from "../types.js";

/** The trials from `from` up to, and without, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** A range of one simulation. The answer is its tallies. */
export interface TrialsTask extends Range, Pick<Prepared<unknown>, "part" | "tape"> {}

/** One input of `advise`. */
export interface AdviceTask {
  part: "advise";
  tape: Uint8Array;
}

export type Task = TrialsTask | AdviceTask;

export type AnswerTo<Asked extends Task> = Asked extends AdviceTask ? Advice : Float64Array;

export type Message = { module: WebAssembly.Module } | Task;
