import { CHINESE_FIELDS } from "../shared/chinese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"mcr", Preset> = {
  flags: {
    "last-tile": ["Last tile of the wall", "最後の牌", "最后一张"],
    "after-kong": ["After a kong", "嶺上牌", "杠上开花"],
    "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
    "last-copy": ["Other three copies in sight", "残り3枚が見えている", "绝张"],
    "first-turn": ["The dealer's dealt hand", "親の配牌", "庄家起手"],
  },
  fields: {
    ...CHINESE_FIELDS,
    ron: ["On a discard", "ロン", "点和"],
    win: ["Winning tile", "和了牌", "和牌张"],
    by: ["Won by", "和了方法", "和牌方式"],
    from: ["Dealt in", "放銃者", "点和者"],
    round: ["Round wind", "圏風", "圈风"],
    setAside: ["Flowers", "花牌", "花牌"],
    melds: ["Melds", "副露", "副露"],
  },
  priceFields: {
    points: ["Points, with flowers", "点数（花牌込み）", "番种分（含花）"],
  },
};
