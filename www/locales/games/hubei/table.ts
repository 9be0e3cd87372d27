import { CHINESE_ENDINGS, CHINESE_REPEATS, CHINESE_UNITS } from "../shared/chinese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    "added-kong": ["Added kong", "加槓", "蓄杠"],
    "set-aside": ["Set aside", "抜き", "单张杠"],
    win: ["Win", "和了", "胡"],
  },
  events: {
    indicator: ["Indicator", "表示牌", "翻牌"],
  },
  endings: {
    ...CHINESE_ENDINGS,
    exhaustive: ["Drawn hand", "流局", "荒庄"],
  },
  repeats: CHINESE_REPEATS,
  units: {
    ...CHINESE_UNITS,
    fan: { name: ["Fan", "翻", "番"], amount: ["{value} fan", "{value}翻", "{value}番"] },
  },
  limits: {
    cap: ["Capped", "封頂", "封顶"],
    gold: ["Gold cap", "金頂", "金顶"],
    sunshine: ["Sunshine cap", "陽光頂", "阳光顶"],
    "three-suns": ["Three suns", "三陽開泰", "三阳开泰"],
  },
  wild: ["Wild", "頼子", "赖子"],
};
