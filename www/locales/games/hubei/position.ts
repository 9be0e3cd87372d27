import { CHINESE_FIELDS } from "../shared/chinese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"hubei", Preset> = {
  flags: {
    "last-tile": ["Final round", "海底撈", "海底捞"],
    "after-kong": ["On a replacement", "槓上開花", "杠上开花"],
    "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
    ready: ["Ready", "聴牌", "听牌"],
  },
  fields: {
    ...CHINESE_FIELDS,
    from: ["Dealt in", "放銃者", "放冲者"],
    indicators: ["Indicator", "表示牌", "翻牌"],
    setAside: ["Set aside", "抜き牌", "杠出的牌"],
    liable: ["Liable player", "責任払い", "包胡者"],
    melds: ["Melds", "副露", "副露"],
  },
  priceFields: {
    bigHands: ["Big hands", "大胡の数", "大胡个数"],
    hard: ["Hard hand", "硬胡", "硬胡"],
    fan: ["Fan on the table", "場に出ている翻", "桌面番数"],
    way: ["Way of winning", "和了方", "胡法"],
    bare: ["Nothing on the table", "副露も抜き牌もなし", "未开口且未杠"],
    pattern: ["Special hand", "役", "特殊牌型"],
    liable: ["Liable player", "責任払い", "包胡者"],
  },
};
