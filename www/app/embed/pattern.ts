// A figure that names a pattern, as one that holds the pattern's example.
import { score, type LineId, type Pattern, type Ruleset, type Win } from "../../api/index.js";
import { buffers } from "../../api/memory.js";
import { amountText } from "../../locales/amounts.js";
import { lineName } from "../../locales/lines.js";
import { FIGURE } from "../../locales/page/figure.js";
import { LANGUAGES, say, type Language } from "../../locales/page/phrases.js";
import { presetName } from "../../locales/presets.js";
import { ifPossible } from "../model/attempt.js";
import { described } from "../model/described.js";
import { EMPTY_DRAFT } from "../model/draft.js";
import { fitOptions } from "../model/fit.js";
import { changed, rulesOf, seatOf, type Input, type Rules } from "../model/input.js";
import { patternsOf, priced, type PricedPattern } from "../model/patterns.js";
import { same } from "../model/same.js";
import { folded } from "../model/words.js";
import { BETWEEN } from "../results/left-out.js";
import { attributesFrom } from "./attributes.js";
import { checkFigure, presetOf, refuseFigure, type Figure } from "./figure.js";
import { nearest } from "./nearest.js";

/** What a pattern is worth, such as "2 han", and then "1 han if open" where that is so. */
export function worthOf({ earns, whenOpen }: PricedPattern, lang: Language, rules: Ruleset): [string, string?] {
  const amounts = earns.map(({ value, unit }) => amountText(value, unit, lang, rules));
  const worth = amounts.join(earns.every(({ unit }) => unit === earns[0].unit) ? " / " : " + ");
  if (!whenOpen) return [worth];
  return [worth, say(FIGURE.whenOpen, lang, { amount: amountText(whenOpen.value, whenOpen.unit, lang, rules) })];
}

/** By its id, or by its name in any language. */
function patternNamed(value: string, rules: Rules, lang: Language): Pattern {
  const listed = patternsOf(rules);
  const isNamed = (id: LineId): boolean =>
    LANGUAGES.some((each) => folded(lineName(id, each, described(rules))) === folded(value));
  const found = listed.find(({ id }) => id === value) ?? listed.find(({ id }) => isNamed(id));
  if (found) return found;
  const values = { value, rules: presetName(rules.rules, lang) };
  if (buffers().names.lines.includes(value as LineId))
    refuseFigure("unknown-value", "pattern", "patternElsewhere", values);
  const ids = listed.map(({ id }) => id);
  return refuseFigure("unknown-value", "pattern", "noSuchPattern", { ...values, suggestion: nearest(value, ids).name });
}

/** The example with its seat and round said, and its discarder only if the pattern depends on who that is. */
function spelledOut({ example, ofPayers }: PricedPattern): Input {
  const unnamed = { ...example, from: undefined };
  const linesOf = (input: Input): unknown => ifPossible(() => (score(input) as Win).lines);
  const round = described(example).fields.includes("round") ? (example.round ?? EMPTY_DRAFT.round) : undefined;
  const isNeeded = ofPayers || !same(linesOf(unnamed), linesOf(example));
  return changed(isNeeded ? example : unnamed, { seat: seatOf(example), round });
}

/** A sentence has no room for what goes without saying. */
function withoutUsual(position: Figure["position"]): Figure["position"] {
  const usual = (["seat", "round", "by"] as const).filter((field) => position[field] === EMPTY_DRAFT[field]);
  return { ...position, ...Object.fromEntries(usual.map((field) => [field, undefined])) };
}

/** Any other figure comes back as it is. Throws `MahjongError`. */
export function withExample(figure: Figure, lang: Language, { inline = false } = {}): Figure {
  if (!figure.pattern) return figure;
  checkFigure(figure);
  const { pattern, show, position, presets } = figure;
  const { options, ...written } = position;
  const [name] = Object.keys(attributesFrom({ ...written, drawn: figure.drawn }));
  if (name) refuseFigure("field-not-read", name, "besidePattern");

  const preset = presetOf(figure);
  const rules = show === "compare" ? fitOptions(preset, options) : rulesOf({ rules: preset, options });
  const found = priced(patternNamed(pattern, rules, lang));
  const example = { ...spelledOut(found), options };
  const ruleset = described(rules);
  const title = [lineName(found.id, lang, ruleset), ...worthOf(found, lang, ruleset)].join(BETWEEN);
  return {
    ...figure,
    pattern: undefined,
    // Tiles are marked only under rules. A comparison or a calculator that names none offers them all.
    presets: show === "tiles" ? [preset] : presets,
    position: inline ? withoutUsual(example) : example,
    caption: figure.caption ?? (inline || show === "calculator" ? undefined : title),
  };
}
