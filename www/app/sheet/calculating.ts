// The trip to the Hand view for a hand's tiles. The sheet is not shown meanwhile, so its form waits here.
import type { MatchState, Seat } from "../../api/index.js";
import type { Draft } from "../model/draft.js";
import { plainDeclarations } from "../model/flags.js";
import { draftOf } from "../model/written.js";
import { errands } from "../ui/errand.js";
import { partiesOf, withTiles, type Form } from "./form.js";
import type { Game, Slot } from "./game.js";

export interface Entering {
  slot: Slot;
  form: Form;
}

let waiting: (Entering & { game: Game; seat: Seat }) | undefined;

/** What the calculator opens with: the tiles that were entered before, in the situation that the sheet knows. */
function draftFor({ rules, ruleset }: Game, { round, repeats, sticks }: MatchState, form: Form, seat: Seat): Draft {
  const isWin = form.kind === "win";
  const tiles = isWin ? form.winners.find((winner) => winner.seat === seat)?.tiles : form.claim;
  const flags = isWin && form.deposits.includes(seat) ? plainDeclarations(ruleset).slice(0, 1) : [];
  const known = Object.entries({ round, repeats, sticks: sticks + form.deposits.length }).filter(([field]) =>
    ruleset.fields.some((read) => read === field),
  );
  const parties = isWin ? { from: undefined, ...partiesOf(form) } : {};
  return draftOf({ ...rules, hand: "", by: "ron", flags, ...tiles, ...parties, ...Object.fromEntries(known), seat });
}

/** Leaves the form to wait, and gives the hand to open. */
export function setOut(game: Game, state: MatchState, entering: Entering, seat: Seat, purpose: string): Draft {
  waiting = { ...entering, game, seat };
  errands.current = { view: "sheet", purpose, needsWin: entering.form.kind === "win" };
  return draftFor(game, state, entering.form, seat);
}

/** Ends the trip, if there was one. It gives the form with any tiles that came back, and the game that it was for. */
export function comeBack(): (Entering & { game: Game }) | undefined {
  const [trip, brought] = [waiting, errands.current?.brought];
  waiting = errands.current = undefined;
  return trip && brought ? { ...trip, form: withTiles(trip.game, trip.form, trip.seat, brought) } : trip;
}
