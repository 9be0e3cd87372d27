// What the page asks `advise`, and its answer arranged for showing.
import type {
  advise,
  Advice,
  AdvisedChoice,
  Analysis,
  DiscardChoice,
  LegalActionsInput,
  Ruleset,
} from "../../api/index.js";
import { described } from "./described.js";
import { flagsWithout } from "./flags.js";
import { changed, type Input } from "./input.js";

export type Question = Parameters<typeof advise>[0];

/** The choices that do the same with the same tiles, such as a discard with riichi and without. */
export interface AdviceRow {
  /** The best of `ways`. */
  best: AdvisedChoice;
  ways: AdvisedChoice[];
  /** What the hand waits for, where one tile has left it. */
  left: DiscardChoice | undefined;
}

/** Figures nearer than this, as a share of their size, differ only by the order in which they were summed. */
const ROUNDING = 1e-6;

export const exceeds = (figure: number, other: number): boolean => figure - other > ROUNDING * Math.abs(figure);

/** A position as a question. Flags that tell how a win came about, such as after a kong, are no part of it. */
export const questionOf = (position: Input): LegalActionsInput =>
  changed(position, { flags: flagsWithout(described(position), position.flags ?? [], ({ lasting }) => !lasting) });

export const letsTileGo = ({ discardActions }: Ruleset, { action }: AdvisedChoice): boolean =>
  discardActions.includes(action.type);

/**
 * The ways to play on, best first. A win is the score's to show, and `advise` takes the last tile as drawn even where
 * it was dealt in. After a call a hand can only discard, and before its draw it can do nothing.
 */
export function rowsOf(ruleset: Ruleset, { choices }: Advice, { discards }: Analysis, called = false): AdviceRow[] {
  if (!discards) return [];
  const rows = new Map<string, AdviceRow>();
  for (const choice of choices) {
    const { type, tiles, as } = choice.action;
    if (type === "win" || (called && type !== "discard")) continue;
    const key = letsTileGo(ruleset, choice) ? `${tiles}` : `${type} ${tiles} ${as}`;
    const left = letsTileGo(ruleset, choice) ? discards.find(({ tile }) => tile === tiles) : undefined;
    const row = rows.get(key) ?? { best: choice, ways: [], left };
    row.ways.push(choice);
    rows.set(key, row);
  }
  return [...rows.values()];
}

/** The first row, and all of its kind that tie with it. */
export function topRows(rows: AdviceRow[]): AdviceRow[] {
  const first = rows[0]?.best;
  return first
    ? rows.filter(({ best }) => best.action.type === first.action.type && !exceeds(first.value, best.value))
    : [];
}

/** Whether the rules keep in the hand a tile that could otherwise leave it. */
export const barsDiscards = (rows: AdviceRow[], { discards = [] }: Analysis): boolean =>
  discards.some(({ tile }) => !rows.some(({ best }) => best.action.tiles === tile));

/** Whether a chance is enough to show as 0.1%. An opponent of whom nothing is known gives every tile less danger than that. */
export const isNoticeable = (chance: number): boolean => chance >= 0.0005;
