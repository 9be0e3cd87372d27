// Words that the choices of several Riichi options share.
import type { Phrase, Phrases } from "../../../page/phrases.js";
import { NOT_PLAYED, numbers } from "../../shared/choices.js";

export const NONE: Phrase = ["None", "なし", "无"];
export const NEVER: Phrase = ["Never", "なし", "不采用"];
export const MANGAN: Phrase = ["Mangan", "満貫", "满贯"];
export const YAKUMAN: Phrase = ["Yakuman", "役満", "役满"];
export const YAKUMAN_AND_A_HALF: Phrase = ["1½ yakuman", "大役満（1.5倍）", "大役满（1.5倍）"];
export const DOUBLE_YAKUMAN: Phrase = ["Double yakuman", "ダブル役満", "两倍役满"];
export const ALWAYS_SINGLE: Phrase = ["Always one yakuman", "常にシングル役満", "一律单倍役满"];

export const han = (count: number): Phrase => [`${count} han`, `${count}翻`, `${count}番`];
export const fu = (count: number): Phrase => [`${count} fu`, `${count}符`, `${count}符`];
export const hanFu = (hans: number, fus: number): Phrase => [
  `${hans} han ${fus} fu`,
  `${hans}翻${fus}符`,
  `${hans}番${fus}符`,
];
export const fromHan = (count: number): Phrase => [`From ${count} han`, `${count}翻から`, `${count}番起`];
export const lessOpen = (count: number): Phrase => [
  `${count} han, ${count - 1} open`,
  `${count}翻（鳴いて${count - 1}翻）`,
  `${count}番（副露${count - 1}番）`,
];

export const HAN = numbers(["{value} han", "{value}翻", "{value}番"]);
export const YAKUMAN_VALUES: Phrases = { 0: NOT_PLAYED, 1: YAKUMAN, 1.5: YAKUMAN_AND_A_HALF, 2: DOUBLE_YAKUMAN };
export const YAKU_OR_BONUS: Phrases = {
  yaku: ["A yaku", "役", "算役"],
  bonus: ["Bonus only", "加算のみ", "只加番"],
  none: NONE,
};

/** The two choices that make a yakuman worth more on one wait: double, and one and a half. */
export function onWait(id: string, [en, ja, zh]: Phrase): Phrases {
  return {
    [`${id}-double`]: [`${en}: double`, `${ja}はダブル`, `${zh}两倍`],
    [`${id}-1.5`]: [`${en}: 1½`, `${ja}は1.5倍`, `${zh}1.5倍`],
  };
}
