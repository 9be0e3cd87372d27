// Asks the engine for all that a drawing needs.
import {
  inspect,
  MahjongError,
  parse,
  ruleset,
  type Inspection,
  type Ruleset,
  type ScoreInput,
  type Seat,
} from "../api/index.js";
import { refuse } from "../api/settings.js";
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

/** `parse` calls whatever it reads `hand`, so its errors are given the right name here. */
function looseTiles(input: DrawnHand, field: "win" | "setAside"): string[] {
  try {
    return parse(input[field] ?? "").tiles;
  } catch (error) {
    if (!(error instanceof MahjongError)) throw error;
    throw new MahjongError({ ...error, field, message: error.message.replace(/^hand/, field) });
  }
}

/** The tiles stay in the order written. Throws `MahjongError` for a hand that cannot be read, or cannot be under its rules. */
export function handData(input: DrawnHand): HandData {
  const { rules, options, seat } = input;
  const seen = rules && inspect({ ...input, rules });
  const table = seen ? tableOf(ruleset({ rules, options }), seen.kinds, seat) : { seat };
  const win = looseTiles(input, "win");
  if (win.length > 1)
    refuse("expected-one-tile", "win", { count: String(win.length) }, `expected one tile, but got ${win.length}`);
  return { ...table, ...parse(input.hand), win: win[0], setAside: looseTiles(input, "setAside") };
}
