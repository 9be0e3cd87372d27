import type { Limit, Unit } from "../api/types.js";
import { entryOf, lookUp, type Glossary, type RulesScope } from "./glossary.js";
import { pickLanguage, say, type Phrase } from "./page/phrases.js";

const UNITS: Glossary<Unit> = {
  han: ["Han", "翻", "番"],
  fu: ["Fu", "符", "符"],
  yakuman: ["Yakuman", "役満", "役满"],
  points: ["Points", "点", "点"],
  "fujian/points": ["Points", "点", "分"],
  "hubei/points": ["Points", "点", "分"],
  chips: ["Chips", "祝儀", "筹码"],
  water: ["Water", "水", "水"],
  fan: ["Fan", "翻", "番"],
  times: ["Multiplier", "倍率", "倍数"],
};

const AMOUNTS: Glossary<Unit> = {
  han: ["{value} han", "{value}翻", "{value}番"],
  fu: ["{value} fu", "{value}符", "{value}符"],
  yakuman: ["{value} × yakuman", "{value}倍役満", "{value}倍役满"],
  points: ["{value} {value|point|points}", "{value}点", "{value}点"],
  "fujian/points": ["{value} {value|point|points}", "{value}点", "{value}分"],
  "hubei/points": ["{value} {value|point|points}", "{value}点", "{value}分"],
  chips: ["{value} {value|chip|chips}", "祝儀{value}枚", "{value}枚筹码"],
  water: ["{value} water", "{value}水", "{value}水"],
  fan: ["{value} fan", "{value}翻", "{value}番"],
  times: ["×{value}", "×{value}", "×{value}"],
};

const NAMED_YAKUMAN: Record<number, Phrase> = {
  1: ["Yakuman", "役満", "役满"],
  2: ["Double yakuman", "ダブル役満", "两倍役满"],
  3: ["Triple yakuman", "トリプル役満", "三倍役满"],
};

const LIMITS: Glossary<Limit> = {
  mangan: ["Mangan", "満貫", "满贯"],
  haneman: ["Haneman", "跳満", "跳满"],
  baiman: ["Baiman", "倍満", "倍满"],
  sanbaiman: ["Sanbaiman", "三倍満", "三倍满"],
  "counted-yakuman": ["Counted yakuman", "数え役満", "累计役满"],
  yakuman: ["Yakuman", "役満", "役满"],
  cap: ["Capped", "封頂", "封顶"],
  gold: ["Gold cap", "金頂", "金顶"],
  sunshine: ["Sunshine cap", "陽光頂", "阳光顶"],
  "three-suns": ["Three suns", "三陽開泰", "三阳开泰"],
};

/** The name of a unit, as a heading. */
export const unitName = (id: Unit, lang: string, rules?: RulesScope): string => lookUp(UNITS, id, lang, rules);

/** The word that follows a score, as each family's players say it: what `amountText` puts after the number. */
export const pointsUnit = (count: number, lang: string, rules?: RulesScope): string =>
  amountText(count, "points", lang, rules).replace(/^[−\d,.\s]+/, "");

/** A value with its unit, such as "3 han", "×2" or "Double yakuman". */
export function amountText(value: number, unit: Unit, lang: string, rules?: RulesScope): string {
  const phrase = (unit === "yakuman" ? NAMED_YAKUMAN[value] : undefined) ?? entryOf(AMOUNTS, unit, rules);
  return phrase ? say(phrase, pickLanguage(lang), { value }).replace("-", "−") : `${value} ${unit}`;
}

/** The name of a limit or cap. */
export const limitName = (id: Limit, lang: string): string => lookUp(LIMITS, id, lang);
