// Bots and simulations, on the caller's own thread.
import { ask } from "./engine.js";
import type { LegalActionsInput, ScoreInput, SimulateInput, SimulateTablesInput } from "./inputs.js";
import { anySeed } from "./seed.js";
import type { View } from "./table.js";
import { askAbout, tapeOf } from "./tape.js";
import type { Action, LineId, PresetId, Rules, Simulation, TableStatistics } from "./types.js";

/** A checked simulation, whose trials any thread can play from `tape`. The tallies of its parts add up place by place. */
export interface Prepared<Result> {
  part: "simulatePart" | "simulateTablesPart";
  tape: Uint8Array;
  trials: number;
  play: (from: number, to: number) => Float64Array;
  report: (tally: Float64Array) => Result;
}

function prepare<Input, Result>(
  name: "simulate" | "simulateTables",
  input: Input,
  trialsOf: (checked: Input) => number,
): Prepared<Result> {
  const tape = tapeOf(input);
  const part = `${name}Part` as const;
  const play = (from: number, to: number): Float64Array => ask((wasm) => wasm[part](tape, from, to));
  play(0, 0);
  return {
    part,
    tape,
    trials: trialsOf(input),
    play,
    report: (tally) => ask((wasm) => wasm[`${name}Report`](tape, tally)),
  };
}

export const prepareHand = (input: SimulateInput): Prepared<Simulation> =>
  prepare("simulate", input, ({ trials }) => trials);

export const prepareTables = (input: SimulateTablesInput): Prepared<TableStatistics> =>
  prepare("simulateTables", input, ({ hands }) => hands);

const playAll = <Result>({ play, report, trials }: Prepared<Result>): Result => report(play(0, trials));

/** For each discard, the chances to be ready and to win, and the points expected. All discards face the same walls. */
export function simulate<P extends PresetId>(input: SimulateInput<P>): Simulation {
  return playAll(prepareHand(input));
}

/** Lets bots play whole hands at a full table, to show what a ruleset does to the game. */
export function simulateTables<P extends PresetId>(input: SimulateTablesInput<P>): TableStatistics {
  return playAll(prepareTables(input));
}

/** The bot's choice, from what one seat sees alone. */
export function suggest<P extends PresetId>(view: View | LegalActionsInput<P>): Action {
  return askAbout(view, (wasm) => wasm.suggest());
}

/**
 * A hand that a bot won under these rules, as `score` takes it. Without a seed it is a new one each time. `with` is one of
 * the `patterns` of the rules, which the hand then has; for a rare one the hand is made up.
 */
export function randomHand<P extends PresetId>(
  input: Rules<P> & { seed?: number | undefined; with?: LineId | undefined },
): ScoreInput<P> {
  const seed = anySeed();
  return askAbout(input, (wasm) => wasm.randomHand(seed));
}
