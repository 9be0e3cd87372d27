// The entry that is being made. Riichi is tapped minutes before a hand ends, and a phone may reload the page meanwhile.
import { parse } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";
import { store, stored } from "../model/storage.js";
import type { Entering } from "./calculating.js";
import type { Form, Tiles, Winner } from "./form.js";
import type { Game, Slot } from "./game.js";

const KEY = "unrecorded";

const isListOf = <Item>(list: Item[], isItem: (item: Item) => boolean): boolean =>
  Array.isArray(list) && list.every(isItem);

function isForm({ ruleset, recordable }: Game, form: Form): boolean {
  const isSeat = (value: unknown): boolean => ruleset.seats.some((seat) => seat === value);
  const areTiles = (tiles: Tiles | undefined): boolean =>
    tiles === undefined || [tiles.hand, tiles.win ?? ""].every((text) => ifPossible(() => parse(text)));
  const isWinner = ({ seat, count, tiles }: Winner): boolean =>
    isSeat(seat) && isListOf(Object.values(count), (text) => typeof text === "string") && areTiles(tiles);
  const discarder = form.source === "tsumo" ? undefined : form.source;
  return (
    [...recordable.endings, "adjustment"].includes(form.kind) &&
    isListOf(form.winners, isWinner) &&
    [form.deposits, form.ready, form.nagashi].every((seats) => isListOf(seats, isSeat)) &&
    [discarder, form.wareme, form.offender, form.swimmer].every((seat) => seat === undefined || isSeat(seat)) &&
    areTiles(form.claim) &&
    isListOf(form.amounts, (amount) => !amount || Number.isFinite(amount)) &&
    typeof form.note === "string"
  );
}

const isSlot = ({ ledger }: Game, { at, replaces }: Slot): boolean =>
  Number.isInteger(at) && at >= 0 && at <= ledger.length - (replaces ? 1 : 0);

/** What was being entered for this game as it now stands, on the sheet that was begun at `started`. */
export function unrecorded(started: number, game: Game): Entering | undefined {
  const kept = stored(KEY) as (Entering & { started: number; check: unknown }) | undefined;
  if (kept?.started !== started || kept.check !== game.save.check) return undefined;
  const { slot, form } = kept;
  try {
    return isSlot(game, slot) && isForm(game, form) ? { slot, form } : undefined;
  } catch {
    // A damaged value may lack any part.
    return undefined;
  }
}

export function keepUnrecorded(started: number, game: Game, entering: Entering | undefined): void {
  store(KEY, entering && { started, check: game.save.check, slot: entering.slot, form: entering.form });
}
