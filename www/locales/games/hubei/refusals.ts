import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"hubei"> = {
  reasons: {
    "below-minimum": ["縛りの点数に足りません。", "不够起胡。"],
    "unclaimable-tile": ["捨てられた頼子やガリでは和了できません。", "不能胡别人打出的赖子或杠牌。"],
    "not-open": ["一度も鳴いていない手は和了できません。", "没有开口，不能胡牌。"],
    "dead-tile": ["手牌にガリが残っています。", "手里还有必须杠出的牌。"],
    "no-258-pair": ["雀頭は数牌の2・5・8でなければなりません。", "必须用二五八做将。"],
    "too-many-wilds": ["頼子が使える枚数を超えています。", "赖子超过了允许的张数。"],
  },
  errors: {
    "caps-out-of-order": {
      message: [
        "{lower}（{amount}）は{higher}（{limit}）以下にしてください",
        "{lower}（{amount}）不能高于{higher}（{limit}）",
      ],
      player: "{lower} ({amount}) cannot be above {higher} ({limit})",
    },
    "no-pung-to-rob": {
      message: ["槍槓には、{seat}の副露に{tile}のポンが必要です", "抢杠需要{seat}已碰过{tile}"],
      player: "to rob a kong, {seat} must have a pung of {tile} among their melds",
    },
  },
  particularErrors: {
    "no-such-win/not-open": [
      "the winner must have made a call, so needs at least 1 fan on the table",
      "和了者は一度は鳴いているはずなので、場に1翻以上が必要です",
      "胡牌者必须开口，桌面上至少要有1番",
    ],
    "no-such-win/short": [
      "every loser must owe at least {minimum} {minimum|point|points}, but {short} would owe less",
      "全員の支払いが{minimum}点以上必要ですが、{short}が届きません",
      "每家至少要输{minimum}分才够起胡，{short}不够",
    ],
  },
  optionLines: { cap: "cap", gold: "gold-cap", sunshine: "sunshine", threeSuns: "three-suns" },
};
