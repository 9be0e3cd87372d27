import type { ActionType, Flag, OptionId, Ruleset, View } from "../../api/index.js";
import { isOn, plainDeclarations } from "../model/flags.js";
import { heldIn } from "./position.js";

/** Why a tile in the hand cannot be discarded. Each is the key of a phrase. */
export type DiscardRestriction =
  | "mustWin"
  | "pickFirst"
  | "openingWin"
  | "lastDraw"
  | "noDiscard"
  | "rivalFever"
  | "inRiichi"
  | "declared"
  | "swapCalling"
  | "followHonours"
  | "barred";

/**
 * Names the rule that forbids some discards, where the view shows it. The legal actions decide which tiles those are.
 */
export function discardRestrictionOf(view: View, ruleset: Ruleset): DiscardRestriction | undefined {
  const { actions, position, offered, called } = view;
  const may = (wanted: ActionType): boolean => actions.some(({ type }) => type === wanted);
  const has = (flag: Flag): boolean => position.flags?.includes(flag) ?? false;
  const option = (wanted: OptionId): unknown => ruleset.options.find(({ id }) => id === wanted)?.value;

  if (actions.length === 1 && may("win")) return "mustWin";
  if (actions.length === 0 || offered) return undefined;
  if (may("pick")) return "pickFirst";
  if (!may("discard")) return has("first-turn") ? "openingWin" : has("last-tile") ? "lastDraw" : "noDiscard";
  if (heldIn(view).every((tile) => actions.some(({ type, tiles }) => type === "discard" && tiles === tile)))
    return undefined;
  if (Object.values(position.others ?? {}).some((other) => other?.flags?.includes("fever-riichi"))) return "rivalFever";
  if (has("riichi")) return "inRiichi";
  if (plainDeclarations(ruleset).some((flag) => isOn(ruleset, position.flags ?? [], flag))) return "declared";
  if (called && option("swapCalling") !== undefined) return "swapCalling";
  return option("followHonours") ? "followHonours" : "barred";
}
