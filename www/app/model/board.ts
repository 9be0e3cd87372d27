import { inspect, ruleset, type KindInfo, type Ruleset } from "../../api/index.js";
import { tableOf } from "../../tiles/hand-data.js";
import type { Table } from "../../tiles/layout.js";
import { ifPossible } from "./attempt.js";
import { rulesOf, type Input } from "./input.js";
import { editTiles, HAND, read, SET_ASIDE, winOn, withoutTiles } from "./slots.js";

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

/** Whether a kind is a flower, or like one: no hand can hold it, so it is set aside. */
export const isFlower = ({ inHand, setAside }: KindInfo): boolean => setAside && !inHand;

/** Moves flowers from the hand to the set-aside tiles, unless they are there already. */
export function withFlowersAside(input: Input, kinds: KindInfo[]): Input {
  const goesAside = (tile: string): boolean => kinds.some((kind) => kind.tile === tile && isFlower(kind));
  const { tiles, melds } = read(input, HAND);
  if (!tiles.some(goesAside)) return input;
  const added = withoutTiles(tiles.filter(goesAside), read(input, SET_ASIDE).tiles);
  // Not sorted, since the last tile may be the winning one.
  const hand = [tiles.filter((tile) => !goesAside(tile)).join(""), ...melds.map(({ text }) => text)].join(" ");
  return editTiles({ ...input, hand }, SET_ASIDE, (aside) => [...aside, ...added]);
}

/** Sorting loses which tile came last, so the last tile of a full hand is moved to `win` first. */
export function withWinApart(input: Input): Input {
  const full = !input.win && ifPossible(() => inspect({ ...rulesOf(input), hand: input.hand, seat: input.seat }))?.wanted === 0;
  return full ? winOn(input, read(input, HAND).tiles.length - 1) : input;
}
