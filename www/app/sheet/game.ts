// One game of an evening: all that the sheet shows of it, and the ways to change it. A change works on a copy.
import {
  Match,
  type LedgerEntry,
  type LedgerLine,
  type MatchState,
  type Recordable,
  type Ruleset,
  type SavedMatch,
  type Seat,
  type Standing,
} from "../../api/index.js";
import { described } from "../model/described.js";
import { rulesOf, type Rules } from "../model/input.js";

export interface Game {
  save: SavedMatch;
  rules: Rules;
  ruleset: Ruleset;
  names: string[];
  recordable: Recordable;
  state: MatchState;
  ledger: LedgerLine[];
  entries: LedgerEntry[];
  standings: Standing[];
}

/** Where in the ledger an entry goes, and whether it takes the place of the one that is there. */
export interface Slot {
  at: number;
  replaces: boolean;
}

export function opened(save: SavedMatch): Game {
  const match = Match.fromJSON(save);
  const { names, recordable, state, ledger, entries } = match;
  const rules = rulesOf(save.setup);
  return {
    save,
    rules,
    ruleset: described(rules),
    names,
    recordable,
    state,
    ledger,
    entries,
    standings: match.standings(),
  };
}

export const endOf = ({ ledger }: Game): Slot => ({ at: ledger.length, replaces: false });

/** How the game stands just before a slot. */
export const stateAt = ({ ledger, state }: Game, { at }: Slot): MatchState => ledger[at]?.before ?? state;

export const namesBySeat = ({ names }: Game, { seats }: MatchState): Partial<Record<Seat, string>> =>
  Object.fromEntries(Object.entries(seats).map(([seat, player]) => [seat, names[player]]));

export const seatsByPlayer = ({ ruleset }: Game, { seats }: MatchState): Seat[] =>
  ruleset.seats.toSorted((a, b) => (seats[a] ?? 0) - (seats[b] ?? 0));

/** Throws `MahjongError`, as do the two below. */
export function withEntry({ save }: Game, { at, replaces }: Slot, entry: LedgerEntry): Match {
  const match = Match.fromJSON(save);
  if (replaces) match.correct(at, entry);
  else match.insert(at, entry);
  return match;
}

export function withoutEntry({ save }: Game, at: number): Match {
  const match = Match.fromJSON(save);
  match.remove(at);
  return match;
}

export function withNames({ save, entries }: Game, names: string[]): Match {
  const match = new Match({ ...save.setup, names });
  entries.forEach((entry, at) => match.insert(at, entry));
  return match;
}
