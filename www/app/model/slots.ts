// Reads the tiles of an input, for drawing. Edits are made on a draft.
import { parse, type ParsedHand, type Seat } from "../../api/index.js";
import { ifPossible } from "./attempt.js";
import { OTHER_FIELDS, OWN_FIELDS, type OwnField } from "./draft.js";
import type { Input } from "./input.js";

/** A field of an input that holds tiles: one of the player's own, or one of another seat's. */
export type Slot =
  { field: "hand" | "win" | OwnField; seat?: undefined } | { field: (typeof OTHER_FIELDS)[number]; seat: Seat };

export function slotText(input: Input, slot: Slot): string {
  return (slot.seat ? input.others?.[slot.seat]?.[slot.field] : input[slot.field]) ?? "";
}

export function read(input: Input, slot: Slot): ParsedHand {
  return ifPossible(() => parse(slotText(input, slot))) ?? { tiles: [], melds: [] };
}

export function slotsOf(input: Input): Slot[] {
  const seats = Object.keys(input.others ?? {}) as Seat[];
  return [
    ...(["hand", "win", ...OWN_FIELDS] as const).map((field) => ({ field })),
    ...seats.flatMap((seat) => OTHER_FIELDS.map((field) => ({ field, seat }))),
  ];
}
