// The functions that explain lines.
import type { ScoreInput } from "./inputs.js";
import { askAbout } from "./tape.js";
import type { Group, LineId, PresetId, Rules } from "./types.js";

/** A line, and a win that has it among its `lines` or among those of one of its `payments`. */
export interface Pattern<P extends PresetId = PresetId> {
  id: LineId;
  example: ScoreInput<P>;
}

/** Every line that a hand can earn under these rules, from the plain to the rare. `score(example)` gives its value. */
export function patterns<P extends PresetId>(rules: Rules<P>): Pattern<P>[] {
  return askAbout(rules, (wasm) => wasm.patterns());
}

/** For each of the `lines` that `score` gives, the groups of tiles that earned it. Only some lines have any. */
export function lineGroups<P extends PresetId>(input: ScoreInput<P>): Group[][] {
  return askAbout(input, (wasm) => wasm.lineGroups());
}
