// All that a figure's result depends on and that no tile shows, in words.
import type { Field, OptionId, OptionValue, PriceFieldId, Ruleset, Seat } from "../../api/index.js";
import { lineName } from "../../locales/lines.js";
import { choiceName } from "../../locales/options/choices.js";
import { optionName } from "../../locales/options/names.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { FIGURE } from "../../locales/page/figure.js";
import { say, translator, type Language } from "../../locales/page/phrases.js";
import { tileWords } from "../../locales/page/tile-words.js";
import { fieldName, flagName, priceFieldName, waitName } from "../../locales/position.js";
import { presetName } from "../../locales/presets.js";
import { described } from "../model/described.js";
import { seatOf, type Rules } from "../model/input.js";
import { WINDS } from "../model/sides.js";
import type { Figure } from "./figure.js";

export const labelled = (name: string, value: string, lang: Language): string =>
  say(FIGURE.pair, lang, { name, value });

/** Each house rule by its name and its value. */
export function houseRules(rules: Rules, lang: Language): string[] {
  const options = Object.entries(rules.options ?? {}) as [OptionId, OptionValue | undefined][];
  return options.flatMap(([id, value]) =>
    value === undefined
      ? []
      : labelled(optionName(id, lang, described(rules)), choiceName(id, value, lang, described(rules)), lang),
  );
}

export const rulesWords = (rules: Rules, lang: Language): string[] => [
  presetName(rules.rules, lang),
  ...houseRules(rules, lang),
];

function seatList(
  values: Partial<Record<Seat | "tsumo", number | undefined>>,
  lang: Language,
  rules?: Ruleset,
): string {
  const given = Object.entries(values).filter(([, value]) => value);
  return given
    .map(([who, value]) => `${fieldName(who as Seat, lang, rules)} ${value}`)
    .join(say(CONTROLS.separator, lang));
}

function countFacts(
  { fan, bare, way, pattern, hard, ...numbers }: NonNullable<Figure["count"]>,
  lang: Language,
  rules?: Ruleset,
): string[] {
  const values = {
    ...numbers,
    way: way && lineName(way, lang, rules),
    pattern: pattern && lineName(pattern, lang, rules),
    fan: fan && seatList(fan, lang, rules),
    bare: bare?.map((seat) => fieldName(seat, lang)).join(say(CONTROLS.separator, lang)),
  };
  const given = Object.entries(values).filter(([, value]) => value) as [PriceFieldId, string | number][];
  const said = given.map(([id, value]) => labelled(priceFieldName(id, lang, rules), String(value), lang));
  return hard ? [...said, priceFieldName("hard", lang, rules)] : said;
}

/** Tiles alone say only what was written. A result also says the round, seat and way of winning that it assumed. */
export function factsOf({ show, position, turn, count }: Figure, lang: Language, rules?: Ruleset): string[] {
  const t = translator(FIGURE, lang);
  const wind = (seat: Seat): { wind: string } => ({ wind: tileWords(lang).honours[WINDS.indexOf(seat)] ?? seat });
  const name = (id: string): string => fieldName(id as Field, lang, rules);
  const assumes = show !== "tiles";
  const hasRounds = show !== "payments" && (rules?.fields.includes("round") ?? true);
  const round = position.round ?? (assumes && hasRounds ? "east" : undefined);
  const by = position.by ?? (["score", "compare", "payments"].includes(show) ? "ron" : undefined);
  const { from, liable, repeats, sticks, wait, fever, door, flags = [] } = position;
  const valued = {
    repeats,
    sticks,
    from: by !== "tsumo" && from && name(from),
    door: door && name(door),
    liable: liable && name(liable),
    wait: wait && waitName(wait, lang),
    fever: fever && seatList({ tsumo: fever.tsumo, ...fever.dealIns }, lang, rules),
  };
  return [
    round && t("round", wind(round)),
    (assumes || position.seat) && t("seat", wind(seatOf(position))),
    turn && t("turn", { turn }),
    by && name(by),
    ...flags.map((flag) => flagName(flag, lang, rules)),
    ...countFacts(count ?? {}, lang, rules),
    ...Object.entries(valued).map(([field, value]) => value && labelled(name(field), String(value), lang)),
  ].filter((fact) => typeof fact === "string" && fact !== "") as string[];
}
