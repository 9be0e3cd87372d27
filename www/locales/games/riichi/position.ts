import { JAPANESE_FIELDS, JAPANESE_FLAGS } from "../shared/japanese.js";
import type { PositionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const POSITION: PositionWords<"riichi", Preset> = {
  flags: {
    ...JAPANESE_FLAGS,
    "after-own-kong": ["After a kong from hand", "暗槓・加槓の嶺上", "暗杠／加杠后岭上"],
    "robbed-concealed-kong": ["Robbed concealed kong", "暗槓の槍槓", "抢暗杠"],
    "riichi-discard": ["On a riichi discard", "立直宣言牌でロン", "荣和立直宣言牌"],
    "kong-discard": ["On a discard after a kong", "槓の後の捨て牌でロン", "荣和杠后弃牌"],
    wareme: ["Wareme", "割れ目", "割目"],
  },
  fields: {
    ...JAPANESE_FIELDS,
    round: ["Round wind", "場風", "场风"],
    setAside: ["Set aside", "抜きドラ", "拔北"],
    sticks: ["Riichi sticks", "供託", "立直棒"],
    pool: ["Face-up pool", "公開牌", "公开牌"],
    wait: ["Declared wait", "申告した待ち", "申报的听牌形"],
  },
  priceFields: {
    han: ["Han", "翻", "番"],
    fu: ["Fu", "符", "符"],
    yakuman: ["Yakuman", "役満", "役满"],
    chips: ["Chips", "祝儀", "筹码"],
    pattern: ["Special hand", "役", "特殊牌型"],
    repeats: ["Honba", "本場", "本场"],
    sticks: ["Riichi sticks", "供託", "立直棒"],
    liable: ["Liable player", "責任払い", "包牌者"],
  },
};
