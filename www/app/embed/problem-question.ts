// What `advise` is asked about a discard problem: its position, and what the writer has said of the table.
import { Table, type Seat } from "../../api/index.js";
import { questionOf, type Question } from "../model/advice.js";
import { described } from "../model/described.js";
import { rulesOf, seatOf, type Input } from "../model/input.js";
import { read } from "../model/slots.js";
import { positionOf } from "../model/verdict.js";
import type { Figure } from "./figure.js";

/** What is left of the wall on the reader's `turn`, if nobody has called. */
function wallLeftOn(turn: number, input: Input, seats: Seat[]): number {
  const { wallLeft } = new Table({ ...rulesOf(input), seed: 0 }).view("east");
  return Math.max(0, wallLeft - (turn - 1) * seats.length - seats.indexOf(seatOf(input)));
}

/** For each opponent with a sideways discard, their river and all that the others have thrown since. */
function passedTiles(input: Input, riichiAt: Figure["riichiAt"], seats: Seat[]): Partial<Record<Seat, string>> {
  const own = seatOf(input);
  const riverOf = (seat: Seat): string[] =>
    read(input, seat === own ? { field: "discards" } : { field: "discards", seat }).tiles;
  const melds = seats.flatMap((seat) => read(input, seat === own ? { field: "hand" } : { field: "melds", seat }).melds);
  // Each call can put one river a place further ahead of another, so only tiles that must have come later count.
  const doubt = melds.filter(({ kind }) => kind !== "concealed-kong").length;
  const since = (declarer: Seat, place: number): string[] =>
    seats.flatMap((seat, order) =>
      riverOf(seat).slice(seat === declarer ? 0 : place + doubt - Number(order > seats.indexOf(declarer))),
    );
  return Object.fromEntries(
    seats.flatMap((seat) => {
      const place = input.others?.[seat]?.flags?.length && riichiAt?.[seat];
      return place ? [[seat, since(seat, place).join("")]] : [];
    }),
  );
}

export function problemQuestion(input: Input, { turn, scores, riichiAt }: Figure): Question {
  const { seats } = described(input);
  return {
    ...questionOf(positionOf(input)),
    wallLeft: turn && wallLeftOn(turn, input, seats),
    // A seat left out would count as having no points.
    scores: seats.every((seat) => scores?.[seat] !== undefined) ? scores : undefined,
    safe: passedTiles(input, riichiAt, seats),
  };
}
