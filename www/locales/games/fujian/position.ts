import { CHINESE_FIELDS } from "../shared/chinese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"fujian", Preset> = {
  flags: {
    "last-tile": ["Last tile", "最後の牌", "最后一张"],
    "after-kong": ["After a kong", "嶺上牌", "杠后补牌"],
    "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
    "first-turn": ["At the opening", "配牌時", "起手"],
    swim: ["Swim", "游金", "游金"],
    "double-swim": ["Double swim", "双游", "双游"],
    "triple-swim": ["Triple swim", "三游", "三游"],
    "robbed-gold": ["Robbed gold", "搶金", "抢金"],
  },
  fields: {
    ...CHINESE_FIELDS,
    from: ["Dealt in", "放銃者", "点炮者"],
    indicators: ["Gold", "金", "金"],
    setAside: ["Flowers", "花牌", "花牌"],
    swimmer: ["Swimmer", "游金中の人", "游金者"],
  },
  priceFields: {
    water: ["Water", "水", "水"],
    way: ["Way of winning", "和了方", "胡法"],
    points: ["Points", "点数", "分数"],
    pattern: ["Special hand", "役", "特殊牌型"],
    repeats: ["Dealer repeats", "連荘数", "连庄"],
    "fuzhou/points": ["Flowers, golds and kongs", "花・金・槓の点数", "花、金、杠的分数"],
  },
};
