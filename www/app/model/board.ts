import { inspect, type KindInfo, type Ruleset } from "../../api/index.js";
import { tableOf } from "../../tiles/hand-data.js";
import type { Table } from "../../tiles/layout.js";
import { ifPossible } from "./attempt.js";
import { described } from "./described.js";
import type { Draft } from "./draft.js";
import { fit, type Fitted } from "./fit.js";
import { rulesOf, type Input, type Rules } from "./input.js";

/** An input, with all that the engine says about how it may be drawn and continued. */
export interface Board {
  input: Input;
  ruleset: Ruleset;
  kinds: KindInfo[];
  table: Table;
}

/** An impossible position still gets a board, from as much of it as is possible, so that it can be mended. */
export function boardOf(input: Input): Board {
  const ruleset = described(input);
  const rules = rulesOf(input);
  const { hand, win, seat, indicators } = input;
  const seen = (position: Partial<Input>): KindInfo[] | undefined =>
    ifPossible(() => inspect({ ...rules, ...position }))?.kinds;
  const kinds = seen(input) ?? seen({ hand, win, seat, indicators }) ?? seen({ indicators }) ?? inspect(rules).kinds;
  return { input, ruleset, kinds, table: tableOf(ruleset, kinds, seat) };
}

/** A draft under one set of rules: what every view shows, and what every edit starts from. */
export interface HandState extends Board, Fitted {
  draft: Draft;
}

export function handStateOf(draft: Draft, rules: Rules): HandState {
  const fitted = fit(draft, rules);
  return { ...boardOf(fitted.input), ...fitted, draft };
}

/** Whether a tile is a red five of a suit that has plain ones too. */
export const isRedBesidePlain = (kinds: readonly KindInfo[], tile: string): boolean =>
  tile.startsWith("0") && kinds.some((kind) => kind.tile === `5${tile.slice(1)}`);
