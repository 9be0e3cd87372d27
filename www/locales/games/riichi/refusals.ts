import { JAPANESE_ERRORS, JAPANESE_REASONS } from "../shared/japanese.js";
import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"riichi"> = {
  reasons: {
    ...JAPANESE_REASONS,
    "below-minimum": ["縛りの翻数に足りません。", "未达到番缚。"],
    "four-kongs-draw": ["4つ目の槓で流局になります。", "第四个杠导致流局。"],
    "concealed-kong": ["この手では暗槓を槍槓できません。", "这手牌不能抢暗杠。"],
  },
  errors: {
    "fifth-kong": {
      message: ["槓子が{count}つありますが、1局に4つまでです", "现有{count}个杠，一局最多四个"],
      player: "there are {count} kongs on the table, and play never gets past four",
    },
    "robbed-tile-seen": {
      message: [
        "槍槓した{tile}の残り3枚は槓子の中なので、ここにはありえません",
        "被抢的{tile}另外三张都在杠里，不可能出现在此处",
      ],
      player: "the other three of a robbed {tile} are in the kong, so none can be here",
    },
    "no-such-wait": {
      message: ["この手は{wait}待ちには取れません", "这手牌不能看作{wait}听"],
      player: "the hand cannot be read with the wait “{wait}”",
    },
    "no-such-fu": {
      message: ["このルールのこの和了方で{han}翻{fu}符になる手はありません", "本规则下这样和牌不可能是{han}番{fu}符"],
      player: "under these rules, no hand won this way has {han} han and {fu} fu",
    },
    "flag-on-two-seats": {
      message: ["「{flag}」になるのは1人だけです", "只有一家可以是“{flag}”"],
      player: "only one player can be “{flag}”",
    },
  },
  particularErrors: JAPANESE_ERRORS,
};
