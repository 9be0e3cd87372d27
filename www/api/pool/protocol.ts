// What the pool says to a worker: first the compiled wasm, and then one task after another.
import type { Prepared } from "../simulation.js";
import type { Advice } from "../types.js";

/** The trials from `from` up to, and without, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** A range of one simulation. */
export interface TrialsTask extends Range, Pick<Prepared<unknown>, "part" | "tape"> {}

export interface TrialsAnswer {
  tallies: Float64Array;
  /** How long they took, by the worker's clock. The caller's would add the time that messages wait on a busy page. */
  ms: number;
}

/** One input of `advise`. */
export interface AdviceTask {
  part: "advise";
  tape: Uint8Array;
}

export type Task = TrialsTask | AdviceTask;

export type AnswerTo<Asked extends Task> = Asked extends AdviceTask ? Advice : TrialsAnswer;

export type Message = { module: WebAssembly.Module } | Task;
