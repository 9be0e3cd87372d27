import { CHINESE_REPEATS, CHINESE_UNITS } from "../shared/chinese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    win: ["Win", "和了", "和"],
  },
  events: { flower: ["Flower", "花牌", "补花"] },
  endings: {
    win: ["Win", "和了", "和牌"],
    exhaustive: ["Drawn hand", "流局", "荒庄"],
    "false-win": ["False win", "錯和", "错和／诈和"],
  },
  repeats: CHINESE_REPEATS,
  units: CHINESE_UNITS,
};
