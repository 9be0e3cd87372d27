// The functions that answer a question about one hand.
import { ask } from "./engine.js";
import type { InspectInput, LegalActionsInput, Position, PriceInput, ScoreInput, SettleInput } from "./inputs.js";
import { buffers } from "./memory.js";
import { unpackAnalysis, unpackOutcome } from "./packed.js";
import type { View } from "./table.js";
import { askAbout } from "./tape.js";
import type { Action, Analysis, Inspection, NoWin, ParsedHand, PresetId, Rules, Ruleset, Seat, Win } from "./types.js";

/** What a hand is worth by its best legal reading, with the working; or why it does not win. */
export function score<P extends PresetId>(input: ScoreInput<P>): Win | NoWin {
  return askAbout(input, (wasm) => wasm.scorePacked()) ? unpackOutcome() : ask((wasm) => wasm.score());
}

/** The payments for a hand that the players have counted themselves. Caps, minimums and liability apply. */
export function price<P extends PresetId>(input: PriceInput<P>): Win {
  return askAbout(input, (wasm) => wasm.price());
}

/** Every seat's gain or loss at an ending that is not a win. */
export function settle<P extends PresetId>(input: SettleInput<P>): Pick<Win, "changes"> {
  return askAbout(input, (wasm) => wasm.settle());
}

/** How each payer's amount follows from the lines, in digits and signs, such as `(4 + 6) × 8 = 80`. */
export function arithmetic<P extends PresetId>(input: ScoreInput<P> | PriceInput<P>): { [seat in Seat]?: string } {
  return askAbout(input, (wasm) => wasm.arithmetic());
}

/** How many tiles a hand is from ready: -1 is complete and 0 is ready. */
export function shanten<P extends PresetId>(position: Position<P> | View): number {
  const found = askAbout<number>(position, (wasm) => wasm.shantenPacked());
  return found >= -1 ? found : ask<Analysis>((wasm) => wasm.analyze()).shanten;
}

/** The shanten of a hand, with its improving tiles and waits, or with its discards if it has drawn. */
export function analyze<P extends PresetId>(position: Position<P> | View): Analysis {
  return askAbout(position, (wasm) => wasm.analyzePacked()) ? unpackAnalysis() : ask((wasm) => wasm.analyze());
}

/** What an interface needs to draw a position with any number of tiles, and to offer the next click. */
export function inspect<P extends PresetId>(position: InspectInput<P>): Inspection {
  return askAbout(position, (wasm) => wasm.inspect());
}

/** What the position's seat can do now. */
export function legalActions<P extends PresetId>(input: LegalActionsInput<P> | View): Action[] {
  return askAbout(input, (wasm) => wasm.legalActions());
}

/** Every preset, with its tiles, the input that it reads and its options. */
export function rulesets(): Ruleset[] {
  return buffers().names.presets.map((rules) => ruleset({ rules }));
}

/** One entry of `rulesets()`, as it is with these options. */
export function ruleset<P extends PresetId>(rules: Rules<P>): Ruleset {
  return askAbout(rules, (wasm) => wasm.ruleset());
}

/** Reads a hand in any form and writes it in the canonical one. */
export function canonical(text: string): string {
  return askAbout(text, (wasm) => wasm.canonical());
}

/** Reads a hand in any form as data, under no rules. */
export function parse(text: string): ParsedHand {
  return askAbout(text, (wasm) => wasm.parse());
}
