// Asks the engine for all that a drawing needs.
import { inspect, parse, ruleset, type Inspection, type Ruleset, type ScoreInput, type Seat } from "../api/index.js";
import type { Mark } from "./art.js";
import type { HandData, Table } from "./layout.js";

/** A hand to draw. With `rules` it is checked, and its wilds, dead tiles and dora are marked. */
export type DrawnHand = Partial<ScoreInput> & { hand: string };

function markOf({ wild, dead, standsFor, dora }: Inspection["kinds"][number]): Mark | undefined {
  if (wild) return "wild";
  if (dead) return "dead";
  if (standsFor) return "stand-in";
  return dora ? "dora" : undefined;
}

export function tableOf({ seats, sidewaysCalls }: Ruleset, kinds: Inspection["kinds"], seat: Seat = "south"): Table {
  return { seat, seats, sidewaysCalls, marks: Object.fromEntries(kinds.map((kind) => [kind.tile, markOf(kind)])) };
}

/** The tiles stay in the order written. Throws `MahjongError` for a hand that cannot be read, or cannot be under its rules. */
export function handData(input: DrawnHand): HandData {
  const { rules, options, seat } = input;
  const seen = rules && inspect({ ...input, rules });
  const table = seen ? tableOf(ruleset({ rules, options }), seen.kinds, seat) : { seat };
  return { ...table, ...parse(input.hand), win: parse(input.win ?? "").tiles[0], setAside: parse(input.setAside ?? "").tiles };
}
