import { CHINESE_ENDINGS, CHINESE_REPEATS, CHINESE_UNITS } from "../shared/chinese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    riichi: ["Declare ready", "聴牌宣言", "听牌"],
    win: ["Win", "和了", "胡"],
  },
  events: { flower: ["Flower", "花牌", "补花"] },
  endings: {
    ...CHINESE_ENDINGS,
    exhaustive: ["Drawn hand", "流局", "流局"],
  },
  repeats: CHINESE_REPEATS,
  units: { ...CHINESE_UNITS, fan: { name: ["Tai", "台", "台"], amount: ["{value} tai", "{value}台", "{value}台"] } },
};
