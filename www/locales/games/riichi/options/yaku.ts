import { NOT_PLAYED } from "../../shared/choices.js";
import type { SomeOptions } from "../../shared/types.js";
import { han, HAN, lessOpen, MANGAN, NONE, YAKU_OR_BONUS, YAKUMAN } from "./choices.js";

export const YAKU = {
  openPinfu: {
    name: ["Open pinfu", "喰い平和", "副露平和"],
    description: [
      "One han for pinfu after a call. A bonus cannot win alone.",
      "鳴いた平和の1翻。加算のみでは和了できない。",
      "副露后的平和计1番；只加番时不能单独起和。",
    ],
    choices: YAKU_OR_BONUS,
    nicknames: "クイピンフ 喰いピンフ 鳴きピンフ kuipinfu",
  },
  openTanyao: {
    name: ["Open tanyao", "喰いタン", "食断"],
    description: [
      "Kuitan: one han for tanyao after a call. A bonus cannot win alone.",
      "鳴いた断么九の1翻。加算のみでは和了できない。",
      "副露后的断幺九计1番；只加番时不能单独起和。",
    ],
    choices: YAKU_OR_BONUS,
    nicknames: "タンヤオ クイタン 食いタン 喰い断 鳴きタン 断么九 断幺九 アリアリ ナシナシ kuitan simples",
  },
  iipeikouNeeds: {
    name: ["Iipeikou needs", "一盃口の条件", "一杯口的条件"],
    description: [
      "Whether a call elsewhere in the hand spoils it.",
      "ほかの面子を鳴いていても認めるか。",
      "其他面子鸣牌后是否仍成立。",
    ],
    choices: {
      "closed-hand": ["A closed hand", "門前限定", "限门前清"],
      "concealed-runs": ["Two uncalled runs", "2順子を鳴いていない", "两组顺子未鸣"],
    },
  },
  haitei: {
    name: ["Haitei", "海底摸月", "海底捞月"],
    description: [
      "One han for self-drawing the last tile. A bonus cannot win alone.",
      "最後のツモでの1翻。加算のみでは和了できない。",
      "自摸最后一张计1番；只加番时不能单独起和。",
    ],
    choices: YAKU_OR_BONUS,
  },
  houtei: {
    name: ["Houtei", "河底撈魚", "河底捞鱼"],
    description: [
      "One han for winning on the last discard. A bonus cannot win alone.",
      "最後の捨て牌での1翻。加算のみでは和了できない。",
      "和最后一张舍牌计1番；只加番时不能单独起和。",
    ],
    choices: YAKU_OR_BONUS,
  },
  rinshanKaihou: {
    name: ["Rinshan kaihou", "嶺上開花", "岭上开花"],
    description: [
      "One han for winning on a replacement. A bonus cannot win alone.",
      "嶺上牌での1翻。加算のみでは和了できない。",
      "用岭上牌和牌计1番；只加番时不能单独起和。",
    ],
    choices: YAKU_OR_BONUS,
  },
  chankan: {
    name: ["Chankan", "槍槓", "抢杠"],
    description: [
      "One han for robbing a kong. A bonus cannot win alone.",
      "加槓の牌での1翻。加算のみでは和了できない。",
      "抢杠计1番；只加番时不能单独起和。",
    ],
    choices: YAKU_OR_BONUS,
  },
  doubleRiichi: {
    name: ["Double riichi", "ダブル立直", "两立直"],
    description: ["Riichi on the first turn is worth 2 han.", "第一巡の立直を2翻とする。", "第一巡立直计2番。"],
  },
  doubleRiichiAfterCall: {
    name: ["Double riichi after a call", "鳴きの後のダブル立直", "鸣牌后的两立直"],
    description: [
      "It is still double after another player's call, kong or North.",
      "他家の鳴き・槓・北抜きの後でもダブル立直とする。",
      "别家鸣牌、杠或拔北之后仍算两立直。",
    ],
  },
  doubleRiichiAfterKong: {
    name: ["Double riichi after a kong", "暗槓の後のダブル立直", "暗杠后的两立直"],
    description: [
      "It is still double after one's own first-turn kong.",
      "第一巡に自分で暗槓した後でもダブル立直とする。",
      "自己第一巡暗杠之后仍算两立直。",
    ],
  },
  sanankou: {
    name: ["Sanankou", "三暗刻", "三暗刻"],
    description: ["Three concealed triplets.", "暗刻3つの翻数。", "三组暗刻的番数。"],
    choices: { "2-han": han(2), "3-han-open-2": lessOpen(3) },
  },
  sanankouCountsKongs: {
    name: ["Kongs in sanankou", "三暗刻に暗槓を含む", "三暗刻含暗杠"],
    description: ["A concealed kong can be one of the three.", "暗槓も3つのうちに数える。", "暗杠也算在三组之内。"],
  },
  honroutou: {
    name: ["Honroutou", "混老頭", "混老头"],
    description: [
      "Only 1s, 9s and honours. Toitoi or seven pairs adds to it.",
      "么九牌だけの手。対々和か七対子が別に付く。",
      "只有幺九牌，另加对对和或七对子。",
    ],
    choices: { "2-han": han(2), "3-han": han(3), "4-han-open-3": lessOpen(4) },
  },
  sanshokuDoukouHan: {
    name: ["Sanshoku doukou", "三色同刻", "三色同刻"],
    description: ["The same triplet in all three suits.", "三色で同じ刻子の翻数。", "三种花色相同刻子的番数。"],
    choices: HAN,
  },
  shousangenHan: {
    name: ["Shousangen", "小三元", "小三元"],
    description: ["Little three dragons. Its two triplets add to it.", "役牌2つは別に付く。", "两组役牌另计。"],
    choices: HAN,
  },
  sankantsu: {
    name: ["Sankantsu", "三槓子", "三杠子"],
    description: ["Exactly three kongs.", "槓子がちょうど3つの手。", "恰好三组杠子。"],
    choices: { "2-han": han(2), "3-han": han(3), yakuman: YAKUMAN },
  },
  honitsu: {
    name: ["Honitsu", "混一色", "混一色"],
    description: ["The half flush: one suit and honours.", "一色の数牌と字牌の手の翻数。", "一种花色加字牌的番数。"],
    choices: { "3-han-open-2": lessOpen(3), "2-han": han(2) },
  },
  ryanpeikou: {
    name: ["Ryanpeikou", "二盃口", "二杯口"],
    description: ["Two pairs of identical runs.", "一盃口2組の翻数。", "两组一杯口的番数。"],
    choices: {
      "3-han": han(3),
      "2-han": han(2),
      "4-han": han(4),
      "3-han-less-calls": ["3 han, less 1 a chii", "3翻（チー1回で1翻減）", "3番（每吃一次减1番）"],
      none: NOT_PLAYED,
    },
  },
  ryanpeikouFourAlike: {
    name: ["Ryanpeikou of four identical runs", "同一順子4組の二盃口", "四同顺计二杯口"],
    description: [
      "Four of the same run count as two pairs of runs.",
      "同じ順子4つも二盃口と認める。",
      "四组相同的顺子也算二杯口。",
    ],
  },
  chinitsu: {
    name: ["Chinitsu", "清一色", "清一色"],
    description: ["The full flush: one suit alone.", "一色の数牌だけの手の翻数。", "只有一种花色的番数。"],
    choices: { "6-han-open-5": lessOpen(6), "5-han": han(5) },
  },
  ippatsu: {
    name: ["Ippatsu", "一発", "一发"],
    description: [
      "One han for winning within a turn of riichi.",
      "立直から一巡以内の和了に1翻。",
      "立直后一巡内和牌加1番。",
    ],
  },
  renhou: {
    name: ["Renhou", "人和", "人和"],
    description: ["A ron before one's first draw.", "第一ツモの前のロン。", "第一次摸牌前荣和。"],
    choices: { none: NONE, mangan: MANGAN, yakuman: YAKUMAN },
  },
  openRiichi: {
    name: ["Open riichi", "オープン立直", "开立直"],
    description: [
      "Riichi with the wait shown, for one more han.",
      "待ちを見せる立直。1翻多く付く。",
      "亮出听牌的立直，多计1番。",
    ],
    choices: {
      none: NOT_PLAYED,
      "2-han": han(2),
      "yakuman-deal-in": ["2 han; dealing in is a yakuman", "2翻（放銃は役満払い）", "2番（放铳算役满）"],
    },
    nicknames: "オープンリーチ プンリー 明牌立直",
  },
} satisfies SomeOptions;
