import { CHINESE_FIELDS } from "../shared/chinese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"taiwan", Preset> = {
  flags: {
    "last-tile": ["Last tile", "最後の牌", "海底"],
    "after-kong": ["On a replacement", "槓か花牌の補充牌", "杠上开花"],
    "after-direct-kong": ["After a kong on a discard", "大明槓の補充牌", "明杠后补牌"],
    "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
    "first-turn": ["First turn", "1巡目", "第一巡"],
    furiten: ["Passed a win", "見逃しの後", "过水"],
    ready: ["Declared ready", "聴牌宣言", "宣告听牌"],
    "early-ready": ["Early ready", "地聴（咪幾）", "地听（咪几）"],
    "heavenly-ready": ["Heavenly ready", "天聴", "天听"],
  },
  fields: {
    ...CHINESE_FIELDS,
    ron: ["On a discard", "ロン", "放枪"],
    from: ["Dealt in", "放銃者", "放枪者"],
    round: ["Round wind", "圏風", "圈风"],
    setAside: ["Flowers", "花牌", "花牌"],
    liable: ["Liable player", "責任払い", "包牌者"],
    door: ["Door", "開門", "开门"],
  },
  priceFields: {
    han: ["Tai, without the dealer's", "台数（親の分を除く）", "台数（不含庄家台）"],
    repeats: ["Dealer repeats", "連荘数", "连庄"],
  },
};
