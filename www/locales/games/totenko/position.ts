import { JAPANESE_FIELDS, JAPANESE_FLAGS } from "../shared/japanese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"totenko", Preset> = {
  flags: {
    ...JAPANESE_FLAGS,
    "fever-riichi": ["Fever riichi", "フィーバー立直", "狂热立直"],
  },
  fields: {
    ...JAPANESE_FIELDS,
    setAside: ["Gari", "ガリ", "拔牌"],
    winAs: ["Robbed wild stands for", "槍槓した牌の見立て", "被抢的百搭当作"],
    alice: ["Alice", "アリス", "爱丽丝"],
    fever: ["Fever wins", "フィーバーの和了回数", "狂热和牌次数"],
  },
  priceFields: {
    points: ["Points", "点数", "点数"],
    chips: ["Chips", "祝儀", "筹码"],
    fever: ["Fever wins", "フィーバーの和了回数", "狂热和牌次数"],
    liable: ["Liable player", "責任払い", "包牌者"],
  },
};
