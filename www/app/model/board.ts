import { inspect, ruleset, type KindInfo, type Ruleset } from "../../api/index.js";
import { tableOf } from "../../tiles/hand-data.js";
import type { Table } from "../../tiles/layout.js";
import { ifPossible } from "./attempt.js";
import { rulesOf, type Input } from "./input.js";
import { HAND, read, winOn } from "./slots.js";

/** An input, with all that the engine says about how it may be drawn and continued. */
export interface Board {
  input: Input;
  ruleset: Ruleset;
  kinds: KindInfo[];
  wanted: number;
  table: Table;
}

/** An impossible position still gets a board, from as much of it as is possible, so that it can be mended. */
export function boardOf(input: Input): Board {
  const rules = rulesOf(input);
  const seen = ifPossible(() => inspect(input)) ?? ifPossible(() => inspect({ ...rules, hand: input.hand, win: input.win, seat: input.seat }));
  const { kinds } = seen ?? inspect({ ...rules, hand: "" });
  const described = ruleset(rules);
  return { input, ruleset: described, kinds, wanted: seen?.wanted ?? 0, table: tableOf(described, kinds, input.seat) };
}

/** Sorting loses which tile came last, so the last tile of a full hand is moved to `win` first. */
export function withWinApart(input: Input): Input {
  const full = !input.win && ifPossible(() => inspect({ ...rulesOf(input), hand: input.hand, seat: input.seat }))?.wanted === 0;
  return full ? winOn(input, read(input, HAND).tiles.length - 1) : input;
}
