import { CHINESE_REPEATS, CHINESE_UNITS } from "../shared/chinese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    chow: ["Chow", "チー", "上"],
    win: ["Win", "和了", "食糊"],
  },
  events: { flower: ["Flower", "花牌", "补花"] },
  endings: {
    win: ["Win", "和了", "食糊"],
    exhaustive: ["Drawn hand", "流局", "流局"],
    "false-win": ["False win", "錯和", "诈糊"],
  },
  repeats: CHINESE_REPEATS,
  units: { ...CHINESE_UNITS, fan: { name: ["Fan", "翻", "番"], amount: ["{value} fan", "{value}翻", "{value}番"] } },
  limits: { cap: ["Limit", "上限", "爆棚"] },
};
