import { NEEDS_DEALER } from "../shared/chinese.js";
import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"fujian"> = {
  reasons: {
    "unclaimable-tile": ["捨てられた金では和了できません。", "不能胡别人打出的金。"],
    "no-opening-wins": ["このルールには天和も搶金もありません。", "本规则没有天胡和抢金。"],
    "own-gold-discard": ["金を捨てた人はロンできません。", "打出过金，不能平胡。"],
    "locked-round": ["この一巡は誰もロンできません。", "这一圈只能自摸。"],
    "gold-holder": ["金の枚数が多く、この和了方はできません。", "手中的金太多，不能这样胡。"],
    "three-golds-restrict": ["金が3枚あるときは三金倒か游金でしか和了できません。", "手持三金时只能三金倒或游金。"],
    committed: ["金を捨てた後は双游か三游でしか和了できません。", "打出金之后只能双游或三游。"],
  },
  errors: {
    "not-swim-ready": {
      message: ["「{flag}」には、5面子と金1枚の16枚が必要です", "“{flag}”需要十六张牌为五组牌加一张金"],
      player: "“{flag}” needs five sets and a gold before the winning tile",
    },
    "not-the-gold": {
      message: ["搶金の和了牌は金でなければなりません", "抢金时胡的牌必须是金"],
      player: "to rob the gold, the winning tile must be the gold",
    },
    "three-golds-cannot-rob": {
      message: ["金を3枚持っている手は搶金できません", "手持三金时不能抢金"],
      player: "a hand that holds all three golds cannot rob the gold",
    },
    "needs-dealer": NEEDS_DEALER,
  },
};
