// Asks the engine for all that a drawing needs.
import {
  inspect,
  MahjongError,
  parse,
  ruleset,
  type Inspection,
  type ParsedHand,
  type Ruleset,
  type ScoreInput,
  type Seat,
} from "../api/index.js";
import type { Mark } from "./art.js";
import type { HandData, Table } from "./layout.js";
import { plainHand } from "./plain-hand.js";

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

/** `parse` calls whatever it reads `hand`, so its errors are given the right name here. */
export function readField(text: string, field: string): ParsedHand {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof MahjongError)) throw error;
    throw new MahjongError({ ...error, field, message: error.message.replace(/^hand/, field) });
  }
}

/** A hand with the marks of its rules. Throws `MahjongError` for one that cannot be read, or cannot be under them. */
export function handData(input: ScoreInput): HandData {
  const { rules, options, seat } = input;
  return { ...tableOf(ruleset({ rules, options }), inspect(input).kinds, seat), ...plainHand(input, readField) };
}
