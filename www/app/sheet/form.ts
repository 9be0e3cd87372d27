// What has been tapped for one entry of the ledger, and the entry that it makes.
import type { By, Ending, HandRecord, LedgerEntry, PriceInput, RecordedWin, Seat } from "../../api/index.js";
import { countParams } from "../model/count-params.js";
import { isOn, plainDeclarations } from "../model/flags.js";
import { seatOf, withoutEmpty, type Input } from "../model/input.js";
import { toggled } from "../model/lists.js";
import { dealtInBy } from "../model/sides.js";
import { countOf, edited, type Changes } from "../quick/count.js";
import type { Game } from "./game.js";

/** A hand from the calculator, without what the match supplies. */
export type Tiles = Omit<Input, "rules" | "options" | "round" | "repeats" | "sticks">;

export interface Winner {
  seat: Seat;
  /** What was counted, in the parameters of `countOf`. `tiles` take its place. */
  count: Record<string, string>;
  tiles?: Tiles | undefined;
}

export interface Form {
  kind: Ending | "adjustment";
  winners: Winner[];
  /** Who dealt in, or "tsumo". */
  source?: Seat | "tsumo" | undefined;
  /** Who put down a deposit. */
  deposits: Seat[];
  ready: Seat[];
  nagashi: Seat[];
  wareme?: Seat | undefined;
  /** Who made a false win, whose swim it broke, and the hand that prices it. */
  offender?: Seat | undefined;
  swimmer?: Seat | undefined;
  claim?: Tiles | undefined;
  /** Each player's gain or loss in an adjustment. */
  amounts: number[];
  note: string;
}

/** What a form still lacks. */
export type Gap = "winner" | "source" | "who" | "claim" | "amounts";

export const EMPTY_FORM: Form = {
  kind: "win",
  winners: [],
  deposits: [],
  ready: [],
  nagashi: [],
  amounts: [],
  note: "",
};

export const partiesOf = ({ source }: Form): { by: By; from?: Seat | undefined } =>
  source === "tsumo" ? { by: "tsumo" } : { by: "ron", from: source };

const paramsOf = (form: Form, { seat, count }: Winner): Record<string, string> => ({
  ...count,
  ...countParams({ seat, ...partiesOf(form) }),
});

/** A winner's count as an input of `price`. */
export const countedFor = ({ rules, ruleset }: Game, form: Form, winner: Winner): PriceInput & { seat: Seat } =>
  countOf(rules, ruleset, paramsOf(form, winner));

function withoutSupplied<Fields extends Partial<Input>>(
  fields: Fields,
): Omit<Fields, Exclude<keyof Input, keyof Tiles>> {
  const { rules, options, round, repeats, sticks, ...rest } = fields;
  return rest;
}

function winOf(game: Game, form: Form, winner: Winner): RecordedWin {
  const { by, from } = partiesOf(form);
  const win = winner.tiles ? { ...winner.tiles, seat: winner.seat, by, from } : countedFor(game, form, winner);
  return withoutSupplied(win as Input) as RecordedWin;
}

function falseWinOf({ recordable }: Game, { offender, swimmer, claim }: Form): Partial<HandRecord> | Gap {
  if (!offender) return "who";
  if (!claim && (swimmer || recordable.falseWinNeedsHand)) return "claim";
  const unwon = swimmer && { win: undefined, by: undefined, from: undefined, swimmer };
  return { ...claim, ...unwon, seat: offender };
}

function outcomeOf(game: Game, form: Form): Partial<HandRecord> | Gap {
  const { recordable } = game;
  const { deposits: riichi, wareme, ready, nagashi, winners } = form;
  switch (form.kind) {
    case "win":
      if (winners.length === 0) return "winner";
      return form.source ? { wins: winners.map((winner) => winOf(game, form, winner)), riichi, wareme } : "source";
    case "exhaustive":
      return { riichi, wareme, ready: recordable.ready ? ready : [] };
    case "nagashi":
      return nagashi.length > 0 ? { riichi, wareme, nagashi, ready: recordable.readyAtNagashi ? ready : [] } : "who";
    case "false-win":
      return falseWinOf(game, form);
    default:
      return { riichi };
  }
}

export function entryOf(game: Game, form: Form): LedgerEntry | Gap {
  if (form.kind === "adjustment") {
    const adjustment = game.names.map((_, player) => form.amounts[player] || 0);
    return adjustment.some(Boolean) ? withoutEmpty({ adjustment, note: form.note.trim() }) : "amounts";
  }
  const outcome = outcomeOf(game, form);
  return typeof outcome === "string" ? outcome : withoutEmpty({ ending: form.kind, ...outcome });
}

function winnerOf(win: RecordedWin): Winner {
  const { seat, by, from, ...count } = win as PriceInput & { seat: Seat };
  return "hand" in win ? { seat, count: {}, tiles: win } : { seat, count: countParams(count) };
}

/** The form that makes an entry again. */
export function formOf(entry: LedgerEntry): Form {
  if ("end" in entry) return EMPTY_FORM;
  if ("adjustment" in entry)
    return { ...EMPTY_FORM, kind: "adjustment", amounts: [...entry.adjustment], note: entry.note ?? "" };
  const { ending, wins = [], riichi = [], ready = [], nagashi = [], wareme, swimmer, playedOn, ...claim } = entry;
  const first = wins[0] as Partial<PriceInput> | undefined;
  return {
    ...EMPTY_FORM,
    kind: ending === "chombo" ? "false-win" : ending,
    winners: wins.map(winnerOf),
    source: first?.by === "tsumo" ? "tsumo" : first?.from,
    deposits: [...riichi],
    ready: [...ready],
    nagashi: [...nagashi],
    wareme,
    offender: claim.seat,
    swimmer,
    claim: claim.hand ? (claim as Tiles) : undefined,
  };
}

/** Names the one winner. A count that was entered for another stays, since the mistake was only in who won. */
export function withSoleWinner(form: Form, seat: Seat): Form {
  const source = form.source === seat ? undefined : form.source;
  const known = form.winners.find((winner) => winner.seat === seat);
  return { ...form, kind: "win", source, winners: [known ?? { seat, count: form.winners[0]?.count ?? {} }] };
}

export function withSource(form: Form, source: Form["source"]): Form {
  const winners = source === "tsumo" ? form.winners.slice(0, 1) : form.winners.filter(({ seat }) => seat !== source);
  return { ...form, source, winners };
}

/** Adds a winner on the same discard, or takes one away. */
export function withWinnerToggled(form: Form, seat: Seat): Form {
  const others = form.winners.filter((winner) => winner.seat !== seat);
  return { ...form, winners: others.length < form.winners.length ? others : [...others, { seat, count: {} }] };
}

export const withWinner = (form: Form, changed: Winner): Form => ({
  ...form,
  winners: form.winners.map((winner) => (winner.seat === changed.seat ? changed : winner)),
});

/** Changes a count. A way of winning that needs a self-draw makes it one, and one that needs a discarder asks who. */
export function recounted({ rules, ruleset }: Game, form: Form, winner: Winner, changes: Changes): Form {
  const { seat, by, from, ...count } = edited(rules, ruleset, paramsOf(form, winner), changes);
  const next = withWinner(form, { ...winner, count });
  return by === partiesOf(form).by ? next : withSource(next, by === "tsumo" ? "tsumo" : undefined);
}

/** A player in riichi is ready. */
export function withRiichiToggled(form: Form, seat: Seat): Form {
  const deposits = toggled(form.deposits, seat);
  return { ...form, deposits, ready: deposits.includes(seat) ? [...new Set([...form.ready, seat])] : form.ready };
}

/** Takes up a hand from the calculator, for the winner who had `seat` or else for a false win. The hand has the last word. */
export function withTiles({ ruleset, recordable }: Game, form: Form, seat: Seat, input: Input): Form {
  const [tiles, holder] = [withoutSupplied(input), seatOf(input)];
  if (form.kind !== "win")
    return { ...form, claim: tiles, ...(form.swimmer ? { swimmer: holder } : { offender: holder }) };
  const others = form.winners.filter((winner) => winner.seat !== seat && winner.seat !== holder);
  const declared = plainDeclarations(ruleset).some((flag) => isOn(ruleset, input.flags ?? [], flag));
  const deposits = declared && recordable.deposit > 0 ? [...new Set([...form.deposits, holder])] : form.deposits;
  const source = dealtInBy(ruleset, input) ?? "tsumo";
  return withSource({ ...form, deposits, winners: [{ seat: holder, count: {}, tiles }, ...others] }, source);
}
