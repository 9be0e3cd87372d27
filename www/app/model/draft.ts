// What the user has entered, as data that belongs to no ruleset. `fit.ts` derives what a ruleset reads of it.
import type { By, Flag, MeldKind, Seat, Wait } from "../../api/index.js";
import type { Opponent, Side } from "./sides.js";
import type { SmallInputs } from "./small-inputs.js";

export const OWN_FIELDS = ["indicators", "uraIndicators", "setAside", "alice", "pool", "discards"] as const;
export const OTHER_FIELDS = ["melds", "setAside", "discards"] as const;

export type OwnField = (typeof OWN_FIELDS)[number];

export interface DraftMeld {
  kind: MeldKind;
  /** The tiles that the meld was made with, and then any that were added to it. */
  tiles: string[];
  from?: Side | undefined;
}

/** What lies in front of a player. */
export interface PlayerTiles {
  melds: DraftMeld[];
  setAside: string[];
  discards: string[];
  flags: Flag[];
}

export interface Draft extends PlayerTiles, Record<OwnField, string[]> {
  /** The concealed tiles, in the order entered. Unless `win` is given, the last of a full hand wins. */
  hand: string[];
  win?: string | undefined;
  /** The hand was filled by a call, so none of its tiles wins. */
  called?: boolean | undefined;
  seat: Seat;
  round: Seat;
  by: By;
  from?: Side | undefined;
  liable?: Side | undefined;
  repeats: number;
  sticks: number;
  wait?: Wait | undefined;
  winAs?: string | undefined;
  /** A fever's wins after the first, by the side that dealt them in; `self` for self-draws. */
  fever: Partial<Record<Side, number>>;
  smallInputs?: SmallInputs | undefined;
  others: Record<Opponent, PlayerTiles>;
}

/** A place on the table that holds tiles: one of the player's own, or one of an opponent's. */
export type Place =
  { field: "hand" | "win" | OwnField; side?: undefined } | { field: (typeof OTHER_FIELDS)[number]; side: Opponent };

export const HAND: Place = { field: "hand" };
export const WIN: Place = { field: "win" };
export const SET_ASIDE: Place = { field: "setAside" };

export const samePlace = (a: Place, b: Place): boolean => a.field === b.field && a.side === b.side;

const NOTHING_SHOWN: PlayerTiles = { melds: [], setAside: [], discards: [], flags: [] };

export const EMPTY_DRAFT: Draft = {
  ...NOTHING_SHOWN,
  hand: [],
  indicators: [],
  uraIndicators: [],
  alice: [],
  pool: [],
  seat: "south",
  round: "east",
  by: "ron",
  repeats: 0,
  sticks: 0,
  fever: {},
  others: { right: NOTHING_SHOWN, across: NOTHING_SHOWN, left: NOTHING_SHOWN },
};

export function tilesAt(draft: Draft, { field, side }: Place): string[] {
  if (field === "win") return draft.win ? [draft.win] : [];
  if (field === "melds") return [];
  return side ? draft.others[side][field] : draft[field];
}

export function meldsAt(draft: Draft, { field, side }: Place): DraftMeld[] {
  if (field === "melds") return draft.others[side].melds;
  return field === "hand" ? draft.melds : [];
}

export function withOpponentTiles(draft: Draft, side: Opponent, changes: Partial<PlayerTiles>): Draft {
  return { ...draft, others: { ...draft.others, [side]: { ...draft.others[side], ...changes } } };
}

export function editTiles(draft: Draft, place: Place, edit: (tiles: string[]) => string[]): Draft {
  const tiles = edit(tilesAt(draft, place));
  if (place.side) return withOpponentTiles(draft, place.side, { [place.field]: tiles });
  if (place.field === "win") return { ...draft, win: tiles.at(-1), called: undefined };
  return place.field === "hand" ? { ...draft, hand: tiles, called: undefined } : { ...draft, [place.field]: tiles };
}

export function editMelds(draft: Draft, place: Place, edit: (melds: DraftMeld[]) => DraftMeld[]): Draft {
  const melds = edit(meldsAt(draft, place));
  return place.side ? withOpponentTiles(draft, place.side, { melds }) : { ...draft, melds };
}

export const addTiles = (draft: Draft, place: Place, ...added: string[]): Draft =>
  editTiles(draft, place, (tiles) => [...tiles, ...added]);

/** How many tiles the draft still lacks, counting the winning tile. `handSize` is the size of a waiting hand. */
export const roomIn = ({ hand, win, melds }: Draft, handSize: number): number =>
  handSize + 1 - hand.length - (win ? 1 : 0) - 3 * melds.length;

/** Moves the last tile entered into `win`, if the hand is full and has no winning tile yet. */
export function settled(draft: Draft, handSize: number): Draft {
  if (draft.win || draft.called || roomIn(draft, handSize) !== 0) return draft;
  return { ...draft, hand: draft.hand.slice(0, -1), win: draft.hand.at(-1) };
}

/** The draft with its winning tile as the last tile entered. */
export const unsettled = (draft: Draft): Draft => ({
  ...draft,
  hand: [...draft.hand, ...tilesAt(draft, WIN)],
  win: undefined,
});
