// The page's model, bundled for Node, and a player's ways of using it.
import assert from "node:assert/strict";
import { importSource } from "../support/source.mjs";

const MODEL = ["advice", "board", "draft", "edits", "fit", "flags", "games", "pick", "sides", "verdict", "written"].map(
  (file) => `app/model/${file}`,
);

export const page = await importSource(
  "api/index",
  "locales/match",
  ...MODEL,
  "app/model/link",
  "app/shell/memory",
  "app/shell/moves",
  "app/rules/effects",
  "app/rules/options",
  "app/quick/count",
  ...["csv", "evening", "form", "totals", "unrecorded", "values", "words"].map((file) => `app/sheet/${file}`),
  "app/sheet/game",
  "app/play/position",
  "app/play/why",
  "app/play/costs",
  "app/play/match",
  "app/play/progress",
  "app/play/practice/discard-question",
  "app/play/practice/scoring-question",
);

export const PRESETS = page.rulesets().map(({ id }) => id);

export const read = (draft, rules) => page.handStateOf(draft, typeof rules === "string" ? { rules } : rules);

export const verdict = (draft, rules) => page.verdictOn(read(draft, rules));

export const gain = (draft, rules) => page.gainOf(verdict(draft, rules).result);

export const pickOf = (draft, rules, tile, { mode = "tile", place = page.HAND } = {}) =>
  page.picksOn(read(draft, rules), place, mode).get(tile);

/** Taps tiles such as "123m11z" on the picker, one by one. */
export function tap(draft, rules, tiles, aim) {
  return page.parse(tiles).tiles.reduce((before, tile) => {
    const pick = pickOf(before, rules, tile, aim);
    assert.equal(typeof pick, "function", `${tile} is refused: ${pick}`);
    return pick();
  }, draft);
}

export const toggle = (draft, rules, ...flags) =>
  flags.reduce((before, flag) => page.withFlagToggled(before, page.ruleset({ rules }), flag), draft);

/** The draft after a trip through the address bar. */
export const reloaded = (draft, rules) =>
  page.readLink(page.writeLink({ view: "hand", draft, rules: { rules }, name: "", params: {} }), ["hand"]).draft;
