// Opponents are known by where they sit, so they stay there when the player's seat or the number of seats changes.
import type { Ruleset, Seat } from "../../api/index.js";
import { seatOf, type Input } from "./input.js";

export const WINDS: readonly Seat[] = ["east", "south", "west", "north"];

/** The opponents, in the order of play. */
export const OPPONENTS = ["right", "across", "left"] as const;

export type Opponent = (typeof OPPONENTS)[number];

export const SIDES = ["self", ...OPPONENTS] as const;

export type Side = (typeof SIDES)[number];

export type Seating = Record<Side, Seat>;

/** Who sits on each side of `seat`. At a table of three, `across` is the seat that the table lacks. */
export function seatingOf(seats: readonly Seat[], seat: Seat): Seating {
  const table = seats.includes(seat) ? seats : WINDS;
  const beside = (steps: number): Seat => table.at((table.indexOf(seat) + steps) % table.length) ?? seat;
  const [right, left] = [beside(1), beside(-1)];
  return { self: seat, right, across: WINDS.find((wind) => ![seat, right, left].includes(wind)) ?? seat, left };
}

export const sideOf = (seating: Seating, seat: Seat | undefined): Side | undefined =>
  SIDES.find((side) => seating[side] === seat);

/** Who dealt in, which is the player on the left unless another is named. Nobody does for a self-draw. */
export function dealtInBy({ seats }: Ruleset, parties: Pick<Input, "seat" | "by" | "from">): Seat | undefined {
  return parties.by === "ron" ? (parties.from ?? seatingOf(seats, seatOf(parties)).left) : undefined;
}
