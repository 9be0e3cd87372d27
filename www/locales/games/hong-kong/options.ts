import type { GameOptionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const OPTIONS: GameOptionWords<Preset> = {
  options: {
    flowers: {
      name: ["Flowers", "花牌", "花牌"],
      description: ["Whether the eight flowers are in the set.", "花牌8枚を入れるかどうか。", "是否使用八张花牌。"],
      nicknames: "打花 hua",
    },
    minimum: {
      name: ["Minimum", "縛り（起糊）", "起糊"],
      description: [
        "The fan that a hand needs to win. At 0 a chicken hand wins.",
        "和了に必要な翻数。0なら役なし（雞糊）でも和了できる。",
        "食糊所需的番数。为0时鸡糊也可食。",
      ],
      choices: {
        number: ["{value} fan", "{value}翻", "{value}番"],
      },
      nicknames: "起胡 起和 三番起糊 雞糊 faan",
    },
    flowersMeetMinimum: {
      name: ["Flowers meet the minimum", "花牌を縛りに数える", "花番计入起糊"],
      description: [
        "Whether the fan for flowers, or for having none, count towards the minimum.",
        "正花・一台花・無花の翻を縛りに数えるかどうか。",
        "正花、一台花、无花的番是否计入起糊。",
      ],
    },
    flowerWins: {
      name: ["Flower wins", "花糊", "花糊"],
      description: [
        "Seven or eight flowers win by themselves.",
        "花牌7枚か8枚で、そのまま和了できる。",
        "七张或八张花即可食糊。",
      ],
      nicknames: "花胡 八仙過海",
    },
    sevenPairs: {
      name: ["Seven pairs", "七対子", "七对子"],
      description: [
        "Whether seven pairs win, and for how many fan.",
        "七対子を認めるかどうかと、その翻数。",
        "是否承认七对子及其番数。",
      ],
      choices: {
        "0": ["Not played", "なし", "不采用"],
        number: ["{value} fan", "{value}翻", "{value}番"],
      },
      nicknames: "嚦咕嚦咕 チートイツ",
    },
    concealedHand: {
      name: ["Concealed hand", "門前清", "门前清"],
      description: [
        "When a hand with no meld earns a fan.",
        "副露のない手に1翻を付ける条件。",
        "没有吃碰杠的牌何时计一番。",
      ],
      choices: {
        "without-flowers": ["Only without flowers", "花牌なしのときだけ", "仅在不打花时"],
        always: ["Always", "常に", "总是"],
        never: ["Never", "なし", "从不"],
      },
      nicknames: "門清",
    },
    lastDiscard: {
      name: ["Last discard", "河底撈魚", "河底捞鱼"],
      description: [
        "A win on the last discard earns a fan.",
        "最後の捨て牌での和了に1翻を付ける。",
        "食最后一张打出的牌计一番。",
      ],
    },
    limit: {
      name: ["Limit", "上限", "爆棚"],
      description: [
        "The most fan that are paid for. Tables use 8, 10 or 13.",
        "支払いの対象になる翻数の上限。8・10・13がよく使われる。",
        "最多计多少番，常见为八番、十番或十三番。",
      ],
      choices: {
        number: ["{value} fan", "{value}翻", "{value}番"],
      },
      nicknames: "封頂 封顶 滿糊",
    },
    limitHands: {
      name: ["Limit hands", "例牌", "例牌"],
      description: [
        "Whether the great hands are all worth the limit, or each has its own fan.",
        "例牌をすべて上限とするか、役ごとの翻数で数えるか。",
        "例牌一律爆棚，还是各计各的番数。",
      ],
      choices: {
        limit: ["All the limit", "すべて上限", "一律爆棚"],
        graded: ["Each its own fan", "役ごとの翻数", "各计番数"],
      },
    },
    ladder: {
      name: ["Ladder", "計算表", "计法"],
      description: [
        "How quickly the amount grows past four fan.",
        "5翻以上で額がどう増えるか。",
        "四番以上金额如何递增。",
      ],
      choices: {
        half: ["Doubles every second fan", "半辣上（2翻で倍）", "半辣上"],
        full: ["Doubles every fan", "辣辣上（1翻で倍）", "辣辣上"],
        steps: ["Flat steps of three fan", "3翻ごとに倍", "每三番一辣"],
      },
      nicknames: "二五雞 五一 一二蚊 laak",
    },
    unit: {
      name: ["Stake", "レート", "注码"],
      description: ["Every amount is multiplied by it.", "すべての額にこの数を掛ける。", "所有金额都乘以此数。"],
      choices: {
        number: ["×{value}", "×{value}", "×{value}"],
      },
    },
    discardPayer: {
      name: ["Who pays for a discard", "ロンの支払い", "出铳付法"],
      description: [
        "Whether the discarder pays for everyone, or only half.",
        "放銃者が全額を払うか、半分だけ払うか。",
        "出铳者独付，还是只付一半。",
      ],
      choices: {
        discarder: ["The discarder alone", "全銃（放銃者だけ）", "全铳"],
        all: ["The discarder half, the others the rest", "半銃（ほかの2人も払う）", "半铳"],
      },
      nicknames: "全銃 半銃",
    },
    robbedKong: {
      name: ["Robbed kong", "槍槓の支払い", "抢杠付法"],
      description: ["What a player pays whose kong is robbed.", "槍槓された人が払う額。", "被抢杠者如何付。"],
      choices: {
        "as-self-draw": ["A whole self-draw", "ツモの全額", "包自摸"],
        "as-discard": ["As a discarder", "放銃と同じ", "当作出铳"],
      },
    },
    liability: {
      name: ["Liability", "責任払い", "包自摸"],
      description: [
        "Which melds make their supplier pay for a whole self-draw.",
        "どの副露を鳴かせるとツモの全額を払うか。",
        "打出哪一张给人上碰要包自摸。",
      ],
      choices: {
        none: ["None", "なし", "不包"],
        twelve: ["The fourth meld", "4副露目", "十二章"],
        "twelve-dragons": ["The fourth meld, or the third of dragons", "4副露目と大三元", "十二章和大三元"],
      },
      nicknames: "パオ 包牌",
    },
    kongLiability: {
      name: ["Liability for a kong", "大明槓の責任払い", "包杠上自摸"],
      description: [
        "Whoever feeds a kong pays for a whole win on its replacement.",
        "大明槓の補充牌で和了されたら、鳴かせた人が全額を払う。",
        "放杠后对方杠上自摸，由放杠者独付。",
      ],
    },
    multipleRon: {
      name: ["Several winners", "同時ロン", "一炮多响"],
      description: [
        "Who wins when several players claim one tile.",
        "同じ牌で複数がロンしたとき、誰が和了するか。",
        "几家同时食一张牌时算谁的。",
      ],
      choices: {
        "head-bump": ["The first in turn", "頭ハネ", "截糊"],
        all: ["All of them", "全員", "各家都食"],
      },
      nicknames: "一炮多響",
    },
    swapCalling: {
      name: ["Swap-calling", "喰い替え", "食换"],
      description: [
        "Whether a caller may at once discard a tile that could have made the same meld.",
        "鳴いた直後に、同じ面子を作れる牌を捨ててよいかどうか。",
        "上碰之后，能否马上打出同样可以成副的牌。",
      ],
      choices: {
        forbidden: ["Forbidden", "禁止", "禁止"],
        allowed: ["Allowed", "可", "允许"],
      },
    },
    dealerRepeats: {
      name: ["Dealer repeats", "連荘", "冧庄"],
      description: ["When the dealer deals again.", "親が続く条件。", "庄家何时连庄。"],
      choices: {
        win: ["After winning", "和了したとき", "食糊时"],
        "win-or-draw": ["After winning or a draw", "和了と流局のとき", "食糊或流局时"],
        never: ["Never", "なし", "从不"],
      },
      nicknames: "冧莊",
    },
  },
  synonyms: {},
};
