import { JAPANESE_ACTIONS, JAPANESE_CHIPS, JAPANESE_ENDINGS, JAPANESE_REPEATS } from "../shared/japanese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    ...JAPANESE_ACTIONS,
    "fever-riichi": ["Fever riichi", "フィーバーリーチ", "狂热立直"],
    "extend-kong": ["Extend kong", "アンキン・カキン", "续杠"],
    "set-aside": ["Gari", "ガリ抜き", "拔牌"],
  },
  events: {
    indicator: ["Dora indicator", "ドラ表示牌", "宝牌指示牌"],
    alice: ["Alice", "アリス", "爱丽丝"],
    "fever-share": ["Share of the fever", "フィーバーの持ち分", "狂热分得的牌"],
  },
  endings: {
    ...JAPANESE_ENDINGS,
    nagashi: ["Nagashi", "流し", "幺九振切"],
  },
  repeats: JAPANESE_REPEATS,
  units: {
    points: { name: ["Points", "点", "点"], amount: ["{value} {value|point|points}", "{value}点", "{value}点"] },
    chips: JAPANESE_CHIPS,
  },
  wild: ["Wild", "マイティ", "百搭"],
};
