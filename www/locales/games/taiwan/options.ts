import type { GameOptionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const OPTIONS: GameOptionWords<Preset> = {
  options: {
    flowers: {
      name: ["Flowers", "花牌", "花牌"],
      description: [
        "Which flowers earn tai, if the set has any.",
        "花牌を入れるかどうかと、どの花牌を台に数えるか。",
        "是否用花，以及哪些花算台。",
      ],
      choices: {
        seat: ["Your own", "正花（自分の番号だけ）", "正花"],
        each: ["Every one", "見花（すべて）", "见花"],
        none: ["No flowers", "花牌なし", "无花"],
      },
      nicknames: "見花見字 正花正字",
    },
    flowerWins: {
      name: ["Flower wins", "八仙過海・七搶一", "八仙过海、七抢一"],
      description: [
        "Eight flowers win by themselves, and seven rob the eighth.",
        "花牌8枚でそのまま和了し、7枚なら8枚目を奪って和了する。",
        "八张花即胡，七张花可抢第八张。",
      ],
      nicknames: "花胡",
    },
    eightPairs: {
      name: ["Eight pairs", "嚦咕嚦咕（八対半）", "呖咕呖咕"],
      description: [
        "Seven pairs and a triplet are a winning shape.",
        "対子7つと刻子1つを和了形と認める。",
        "七个对子加一副刻子可以胡。",
      ],
      nicknames: "ligu 八对半",
    },
    directKong: {
      name: ["Kongs on a discard", "大明槓の制限", "明杠限制"],
      description: [
        "Whether you may kong the discard of the player before you, and win on such a kong's replacement.",
        "上家の捨て牌の槓と、大明槓の補充牌での和了を認めるかどうか。",
        "能否杠上家的牌，以及明杠补牌能否自摸。",
      ],
      choices: {
        restricted: ["Neither is allowed", "どちらも不可", "都不可以"],
        free: ["Both are allowed", "どちらも可", "都可以"],
      },
    },
    passedWin: {
      name: ["After passing a win", "見逃しの後", "过水"],
      description: [
        "Which wins are barred until you have thrown a tile that would not win.",
        "和了牌でない牌を捨てるまで、どの和了ができなくなるか。",
        "打出一张不能胡的牌之前，哪些胡法受限。",
      ],
      choices: {
        all: ["Every win", "ロンもツモも不可", "自摸也不可以"],
        claims: ["Only those on a discard", "ロンだけ不可", "只限胡别家的牌"],
      },
      nicknames: "過水 フリテン",
    },
    taiTable: {
      name: ["Table of tai", "台数表", "台数表"],
      description: [
        "Whose list of patterns and values is used.",
        "どの地域の役と台数を使うか。",
        "采用哪一种台数算法。",
      ],
      choices: {
        northern: ["Northern", "北部", "北部台"],
        southern: ["Southern", "南部", "南部台"],
        league: ["The SML league", "SMLリーグ", "SML联赛"],
      },
    },
    winds: {
      name: ["Winds", "風牌", "风牌"],
      description: ["Which pungs of winds earn tai.", "どの風牌の刻子を台に数えるか。", "哪些风刻算台。"],
      choices: {
        "seat-and-round": ["Your own and the round's", "正字（自風と場風）", "正字"],
        each: ["Every one", "見字（すべて）", "见字"],
      },
    },
    kongTai: {
      name: ["Tai for kongs", "槓の台", "杠牌算台"],
      description: [
        "A kong earns 1 tai, or 2 if it is concealed.",
        "明槓に1台、暗槓に2台を付ける。",
        "明杠一台，暗杠两台。",
      ],
    },
    earlyReady: {
      name: ["Early ready", "地聴（咪幾）", "地听（咪几）"],
      description: [
        "The tai for declaring ready within the hand's first eight discards.",
        "場の8枚目の捨て牌までに聴牌を宣言したときの台数。",
        "海里八张牌以内宣告听牌的台数。",
      ],
      choices: {
        "0": ["Not played", "なし", "不采用"],
        number: ["{value} tai", "{value}台", "{value}台"],
      },
      nicknames: "migi 天聽 天听",
    },
    declaredReady: {
      name: ["Declaring ready", "聴牌宣言", "宣告听牌"],
      description: [
        "Ready may be declared at any time, for 1 tai.",
        "いつでも聴牌を宣言でき、1台が付く。",
        "随时可以宣告听牌，加一台。",
      ],
      nicknames: "報聽 报听",
    },
    base: {
      name: ["Base", "底", "底"],
      description: ["What every win pays.", "どの和了でも払う額。", "每次胡牌都付的金额。"],
    },
    perTai: {
      name: ["Per tai", "1台の額", "每台"],
      description: ["What each tai adds.", "1台ごとに加える額。", "每一台加多少。"],
    },
    seatWinds: {
      name: ["Who has the East wind", "東の位置", "门风起点"],
      description: [
        "Whether the winds and flowers are counted from the seat that the dice pick, or from the dealer.",
        "自風と正花を、サイコロで決まる開門の位置から数えるか、親から数えるか。",
        "门风和正花从骰子开门处算起，还是从庄家算起。",
      ],
      choices: {
        dice: ["The door, by the dice", "開門の位置", "开门处"],
        dealer: ["The dealer", "親", "庄家"],
      },
      nicknames: "開門",
    },
    multipleRon: {
      name: ["Several winners", "同時ロン", "一炮多响"],
      description: [
        "Who wins when several players claim one tile.",
        "同じ牌で複数がロンしたとき、誰が和了するか。",
        "几家同时胡一张牌时算谁的。",
      ],
      choices: {
        "head-bump": ["The first in turn", "頭ハネ", "拦胡"],
        "three-only": ["All, but only if three", "3人のときだけ全員", "只有一炮三响"],
        all: ["All of them", "全員", "各家都胡"],
      },
    },
    deadWall: {
      name: ["Dead wall", "王牌", "留牌"],
      description: ["How many tiles are never drawn.", "最後まで引かない牌の枚数。", "牌墙最后留多少张不摸。"],
      choices: {
        fixed: ["Sixteen", "16枚", "铁八墩"],
        grows: ["One more for each kong", "槓のたびに1枚増える", "一杠一"],
      },
      nicknames: "鐵八墩",
    },
    length: {
      name: ["Length", "対局の長さ", "圈数"],
      description: ["The last round of a match.", "どの場まで打つか。", "打到哪一圈结束。"],
      choices: {
        east: ["One round", "東場だけ", "一圈"],
        south: ["Two rounds", "南場まで", "两圈"],
        north: ["Four rounds", "北場まで", "一将（四圈）"],
      },
    },
  },
  synonyms: {},
};
