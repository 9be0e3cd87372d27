import type { OptionGroup, OptionId } from "../../api/types.js";
import { GAME_OPTIONS } from "../games/index.js";
import type { OptionWords } from "../games/shared/types.js";
import { column, gather, lookUp, type Glossary, type RulesScope } from "../glossary.js";
import type { Phrase } from "../page/phrases.js";

const GROUPS: Record<OptionGroup, Phrase> = {
  tiles: ["Tiles", "使用牌", "用牌"],
  fu: ["Fu", "符", "符"],
  limits: ["Limits", "上限", "封顶与上限"],
  yaku: ["Yaku", "役", "役"],
  yakuman: ["Yakuman", "役満", "役满"],
  dora: ["Dora", "ドラ", "宝牌"],
  winning: ["Winning", "和了の条件", "和牌条件"],
  scoring: ["Scoring", "点数", "计分"],
  payments: ["Payments", "支払い", "支付"],
  play: ["Play", "進行", "行牌"],
  draws: ["Draws", "流局", "流局"],
  match: ["The match", "対局", "整场对局"],
};

/** One part of the words of every game's options. */
export const optionsBy = <Part extends keyof OptionWords>(part: Part): Glossary<Partial<OptionWords>[Part]> =>
  gather(GAME_OPTIONS, ({ options }) => column<Partial<OptionWords>, Part>(options, part));

export const OPTION_NAMES = /* @__PURE__ */ optionsBy("name");
const DESCRIPTIONS = /* @__PURE__ */ optionsBy("description");

/** The heading that options are listed under. */
export const optionGroupName = (id: OptionGroup, lang: string): string => lookUp(GROUPS, id, lang);

/** The name of an option. */
export const optionName = (id: OptionId, lang: string, rules?: RulesScope): string =>
  lookUp(OPTION_NAMES, id, lang, rules);

/** One line on what an option decides. */
export const optionDescription = (id: OptionId, lang: string, rules?: RulesScope): string =>
  lookUp(DESCRIPTIONS, id, lang, rules);
