import { JAPANESE_ACTIONS, JAPANESE_CHIPS, JAPANESE_ENDINGS, JAPANESE_REPEATS } from "../shared/japanese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    ...JAPANESE_ACTIONS,
    chow: ["Chii", "チー", "吃"],
    "set-aside": ["Kita", "北抜き", "拔北"],
    pick: ["Pick", "選ぶ", "选牌"],
    abort: ["Nine terminals", "九種九牌", "九种九牌"],
  },
  events: {
    indicator: ["Dora indicator", "ドラ表示牌", "宝牌指示牌"],
    pool: ["Turned face up", "公開牌", "翻开的牌"],
  },
  endings: {
    ...JAPANESE_ENDINGS,
    abortive: ["Abortive draw", "途中流局", "途中流局"],
    nagashi: ["Nagashi mangan", "流し満貫", "流局满贯"],
  },
  repeats: JAPANESE_REPEATS,
  units: {
    han: { name: ["Han", "翻", "番"], amount: ["{value} han", "{value}翻", "{value}番"] },
    fu: { name: ["Fu", "符", "符"], amount: ["{value} fu", "{value}符", "{value}符"] },
    yakuman: { name: ["Yakuman", "役満", "役满"], amount: ["{value} × yakuman", "{value}倍役満", "{value}倍役满"] },
    points: { name: ["Points", "点", "点"], amount: ["{value} {value|point|points}", "{value}点", "{value}点"] },
    chips: JAPANESE_CHIPS,
  },
  limits: {
    mangan: ["Mangan", "満貫", "满贯"],
    haneman: ["Haneman", "跳満", "跳满"],
    baiman: ["Baiman", "倍満", "倍满"],
    sanbaiman: ["Sanbaiman", "三倍満", "三倍满"],
    "counted-yakuman": ["Counted yakuman", "数え役満", "累计役满"],
    yakuman: ["Yakuman", "役満", "役满"],
  },
  aborts: {
    "nine-terminals": ["Nine terminals", "九種九牌", "九种九牌"],
    "four-winds": ["Four winds", "四風連打", "四风连打"],
    "four-riichi": ["Four riichi", "四家立直", "四家立直"],
    "four-kongs": ["Four kongs", "四槓散了", "四杠散了"],
    "triple-ron": ["Triple ron", "三家和", "三家和了"],
  },
};
