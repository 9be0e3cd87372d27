import { CHINESE_ENDINGS, CHINESE_REPEATS, CHINESE_UNITS } from "../shared/chinese.js";
import type { TableWords } from "../shared/types.js";

export const TABLE: TableWords = {
  actions: {
    win: ["Win", "和了", "胡"],
  },
  events: {
    indicator: ["Gold turned", "金をめくる", "开金"],
    flower: ["Flower", "花牌", "补花"],
  },
  endings: {
    ...CHINESE_ENDINGS,
    exhaustive: ["Drawn hand", "流局", "流局"],
  },
  repeats: CHINESE_REPEATS,
  units: {
    ...CHINESE_UNITS,
    water: { name: ["Water", "水", "水"], amount: ["{value} water", "{value}水", "{value}水"] },
  },
  wild: ["Gold", "金", "金"],
};
