import { CHINESE_FIELDS } from "../shared/chinese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"hong-kong", Preset> = {
  flags: {
    "last-tile": ["Last tile", "最後の牌", "海底"],
    "after-kong": ["After a kong", "嶺上牌", "杠上自摸"],
    "after-own-kong": ["After a kong from hand", "暗槓・加槓の嶺上", "暗杠／加杠后补牌"],
    "after-double-kong": ["After two kongs running", "連続2回の槓の嶺上", "杠上杠"],
    "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
    "first-turn": ["At the very start", "天糊・地糊", "天糊／地糊"],
  },
  fields: {
    ...CHINESE_FIELDS,
    ron: ["On a discard", "ロン", "出铳"],
    win: ["Winning tile", "和了牌", "食糊的牌"],
    by: ["Won by", "和了方法", "食糊方式"],
    from: ["Dealt in", "放銃者", "出铳者"],
    round: ["Round wind", "圏風", "圈风"],
    setAside: ["Flowers, by number", "花牌（番号で選ぶ）", "花牌（按号码）"],
    liable: ["Liable player", "責任払い", "包自摸者"],
  },
  priceFields: {
    han: ["Fan", "翻", "番数"],
    way: ["Way of winning", "和了方", "食糊方式"],
    liable: ["Liable player", "責任払い", "包自摸者"],
  },
};
