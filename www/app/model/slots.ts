import { canonical, parse, type Meld, type Seat } from "../../api/index.js";
import { ifPossible } from "./attempt.js";
import { changed, changedOther, type Input } from "./input.js";

export const OWN_PLACES = ["indicators", "uraIndicators", "setAside", "alice", "pool", "discards"] as const;
export const OTHER_PLACES = ["melds", "setAside", "discards"] as const;

/** A place on the table that holds tiles: one of the player's own, or one of another seat's. */
export type Slot =
  | { field: "hand" | "win" | (typeof OWN_PLACES)[number]; seat?: undefined }
  | { field: (typeof OTHER_PLACES)[number]; seat: Seat };

export const HAND: Slot = { field: "hand" };
export const WIN: Slot = { field: "win" };
export const SET_ASIDE: Slot = { field: "setAside" };

export interface Contents {
  tiles: string[];
  melds: Meld[];
}

export const sameSlot = (a: Slot, b: Slot): boolean => a.field === b.field && a.seat === b.seat;

export function slotText(input: Input, slot: Slot): string {
  return (slot.seat ? input.others?.[slot.seat]?.[slot.field] : input[slot.field]) ?? "";
}

export function read(input: Input, slot: Slot): Contents {
  return ifPossible(() => parse(slotText(input, slot))) ?? { tiles: [], melds: [] };
}

function write(input: Input, slot: Slot, tiles: string[], melds: string[]): Input {
  const joined = [tiles.join(""), ...melds].join(" ").trim();
  const sorted = slot.field === "hand" || slot.field === "setAside";
  const text = (sorted && ifPossible(() => canonical(joined))) || joined;
  return slot.seat ? changedOther(input, slot.seat, { [slot.field]: text }) : changed(input, { [slot.field]: text });
}

export function editTiles(input: Input, slot: Slot, edit: (tiles: string[]) => string[]): Input {
  const { tiles, melds } = read(input, slot);
  return write(input, slot, edit(tiles), melds.map(({ text }) => text));
}

/** Edits a slot's melds as their texts. */
export function editMelds(input: Input, slot: Slot, edit: (melds: string[]) => string[]): Input {
  const { tiles, melds } = read(input, slot);
  return write(input, slot, tiles, edit(melds.map(({ text }) => text)));
}

export function without<Item>(items: Item[], index: number): Item[] {
  return items.filter((_, at) => at !== index);
}

/** The `tiles` less one copy for each of `taken` that is among them. */
export const withoutTiles = (tiles: string[], taken: string[]): string[] => taken.reduce((rest, tile) => without(rest, rest.indexOf(tile)), tiles);

/** A meld's text, naming another supplier or none. */
export function suppliedBy({ text }: Meld, from: Seat | undefined): string {
  return text.replace(/(@\w+)?\)$/, from ? `@${from})` : ")");
}

/** Makes a concealed tile the winning one; the last winning tile takes its place. */
export function winOn(input: Input, index: number): Input {
  const win = read(input, HAND).tiles[index];
  return changed(editTiles(input, HAND, (tiles) => [...without(tiles, index), ...read(input, WIN).tiles]), { win });
}

export function slotsOf(input: Input): Slot[] {
  const seats = Object.keys(input.others ?? {}) as Seat[];
  return [HAND, WIN, ...OWN_PLACES.map((field) => ({ field })), ...seats.flatMap((seat) => OTHER_PLACES.map((field) => ({ field, seat })))];
}
