import type { Limit, Unit } from "../api/types.js";
import { GAMES } from "./games/index.js";
import type { UnitWords } from "./games/shared/types.js";
import { entryOf, gather, lookUp, type RulesScope } from "./glossary.js";
import { pickLanguage, say, type Phrase } from "./page/phrases.js";

const TIMES: UnitWords = { name: ["Multiplier", "倍率", "倍数"], amount: ["×{value}", "×{value}", "×{value}"] };

const UNITS = /* @__PURE__ */ gather(GAMES, ({ units }) => units, { times: TIMES });

const NAMED_YAKUMAN: Record<number, Phrase> = {
  1: ["Yakuman", "役満", "役满"],
  2: ["Double yakuman", "ダブル役満", "两倍役满"],
  3: ["Triple yakuman", "トリプル役満", "三倍役满"],
};

const LIMITS = /* @__PURE__ */ gather(GAMES, ({ limits }) => limits);

/** The name of a unit, as a heading. */
export const unitName = (id: Unit, lang: string, rules?: RulesScope): string => {
  const phrase = entryOf(UNITS, id, rules)?.name;
  return phrase ? say(phrase, pickLanguage(lang)) : id;
};

/** The word that follows a score, as each family's players say it: what `amountText` puts after the number. */
export const pointsUnit = (count: number, lang: string, rules?: RulesScope): string =>
  amountText(count, "points", lang, rules).replace(/^[−\d,.\s]+/, "");

/** A value with its unit, such as "3 han", "×2" or "Double yakuman". */
export function amountText(value: number, unit: Unit, lang: string, rules?: RulesScope): string {
  const phrase = (unit === "yakuman" ? NAMED_YAKUMAN[value] : undefined) ?? entryOf(UNITS, unit, rules)?.amount;
  return phrase ? say(phrase, pickLanguage(lang), { value }).replace("-", "−") : `${value} ${unit}`;
}

/** The name of a limit or cap. */
export const limitName = (id: Limit, lang: string): string => lookUp(LIMITS, id, lang);
