import { JAPANESE_ERRORS, JAPANESE_REASONS } from "../shared/japanese.js";
import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"totenko"> = {
  reasons: {
    ...JAPANESE_REASONS,
    "rival-fever": ["他家のフィーバー中は和了できません。", "他家狂热期间不能和牌。"],
    "gari-in-hand": ["ガリは、それが必須の役満でしか手牌に使えません。", "拔牌只能用在必须含有它的役满里。"],
  },
  errors: {
    "fever-not-ready": {
      message: ["「{flag}」には聴牌が必要です", "“{flag}”需要听牌"],
      player: "“{flag}” needs a hand that was ready before the winning tile",
    },
    "fever-furiten": {
      message: ["待ちの{tile}を捨てているため、「{flag}」はできません", "所听的{tile}已被自己打出，不能“{flag}”"],
      player: "“{flag}” allows no furiten, but you have discarded {tile}, which is one of the waits",
    },
    "fever-needs-sevens": {
      message: ["「{flag}」には七筒か七索の暗刻または暗槓が必要です", "“{flag}”需要七筒或七条的暗刻或暗杠"],
      player: "“{flag}” needs a concealed triplet or kong of 7 circles or 7 bamboo that these rules accept",
    },
    "fever-omits-win": {
      message: ["回数には最初の和了も含めてください", "次数必须包含第一次和牌"],
      player: [
        "count this first win too, as a self-draw or against the player who dealt in",
        "最初のこの和了も、ツモか放銃者の回数に含めてください",
        "第一次和牌也要计入自摸或放铳者的次数",
      ],
    },
    "robbed-wild-needs-role": {
      message: ["マイティ牌の槍槓では、何の牌として使われたかを指定してください", "抢杠的是百搭时，请指明它当作哪张牌"],
      player: "say which tile the robbed wild stood for in its kong",
    },
    "no-robbed-wild": {
      message: ["この項目はマイティ牌を槍槓したときだけ使います", "此项只用于抢杠百搭"],
      player: "this counts only when a wild is robbed from a kong",
    },
    "cannot-stand-for": {
      message: ["{tile}は{role}の代わりになりません", "{tile}不能当作{role}"],
      player: "{tile} cannot stand for {role} in a kong",
    },
  },
  particularErrors: JAPANESE_ERRORS,
};
