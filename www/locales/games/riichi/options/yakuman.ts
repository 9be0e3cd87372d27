import type { SomeOptions } from "../../shared/types.js";
import { ALWAYS_SINGLE, DOUBLE_YAKUMAN, onWait, YAKUMAN, YAKUMAN_AND_A_HALF, YAKUMAN_VALUES } from "./choices.js";

export const YAKUMAN_OPTIONS = {
  ryuuiisouWithoutGreen: {
    name: ["Ryuuiisou without Green", "發なしの緑一色", "无发绿一色"],
    description: ["All green, made of bamboo alone.", "索子だけで作った緑一色。", "只用条子组成的绿一色。"],
    choices: { ...YAKUMAN_VALUES, 0: ["Does not count", "認めない", "不计"] },
  },
  ryuuiisouGreenPair: {
    name: ["Ryuuiisou with a Green pair", "發が雀頭の緑一色", "发做雀头的绿一色"],
    description: ["All green counts when Green is its pair.", "發が雀頭でも緑一色と認める。", "发做雀头也算绿一色。"],
  },
  heavenlyHand: {
    name: ["Heavenly hand", "天和", "天和"],
    description: [
      "Tenhou: the dealer is dealt a complete hand.",
      "親が配牌で和了したときの点数。",
      "庄家起手即和的点数。",
    ],
    choices: YAKUMAN_VALUES,
  },
  heavenlyHandStacks: {
    name: ["Heavenly hand with other yakuman", "天和と他の役満の複合", "天和与其他役满复合"],
    description: ["It adds to any other yakuman in the hand.", "手の中のほかの役満と足す。", "与手中的其他役满叠加。"],
  },
  heavenlyHandStacksKokushi: {
    name: ["Heavenly hand with kokushi", "天和と国士無双の複合", "天和与国士无双复合"],
    description: ["It adds to thirteen orphans too.", "国士無双とも足す。", "也与国士无双叠加。"],
  },
  heavenlyHandWait: {
    name: ["Wait of a heavenly hand", "天和の待ち", "天和的听牌形"],
    description: [
      "Whether its suuankou, kokushi or chuuren has the single, 13- or 9-sided wait.",
      "複合する四暗刻・国士無双・九蓮宝燈の待ちの扱い。",
      "复合的四暗刻、国士无双、九莲宝灯按什么听牌形算。",
    ],
    choices: {
      special: ["Always the special wait", "常に単騎・13面・9面", "一律算单骑、13面、9面"],
      ordinary: ["Never the special wait", "常に通常の待ち", "一律算普通听牌"],
      "as-given": ["By the winning tile", "和了牌による", "按和牌张"],
    },
  },
  heavenlyHandUsesDrawnTile: {
    name: ["Heavenly hand's 14th tile", "天和の14枚目", "天和的第14张"],
    description: [
      "Where the last tile dealt is known, it decides the wait.",
      "最後に取った牌が分かれば、それで待ちを決める。",
      "知道最后摸到哪张时，由它决定听牌形。",
    ],
  },
  heavenlyHandSevenPairs: {
    name: ["Heavenly seven pairs", "七対子形の天和", "七对子形的天和"],
    description: ["Seven pairs can be a heavenly hand.", "七対子でも天和と認める。", "七对子也可算天和。"],
  },
  earthlyHand: {
    name: ["Earthly hand", "地和", "地和"],
    description: [
      "Chiihou: a non-dealer's first-turn win is a yakuman.",
      "子の第一巡の和了を役満とする。",
      "闲家第一巡和牌算役满。",
    ],
  },
  earthlyHandOnDealerDiscard: {
    name: ["Earthly hand on the dealer's discard", "親の第一打での地和", "荣和庄家首张的地和"],
    description: [
      "A ron on the dealer's first discard counts.",
      "親の最初の捨て牌でのロンを含める。",
      "荣和庄家的第一张舍牌也算。",
    ],
  },
  earthlyHandBeforeDraw: {
    name: ["Earthly hand before one's draw", "第一ツモ前のロンの地和", "摸牌前荣和的地和"],
    description: [
      "A ron on a non-dealer's first discard counts, before one has drawn.",
      "自分のツモ前に、子の最初の捨て牌でロンした場合を含める。",
      "自己摸牌前荣和闲家的第一张舍牌也算。",
    ],
  },
  earthlyHandOnFirstDraw: {
    name: ["Earthly hand on one's first draw", "第一ツモでの地和", "首次摸牌的地和"],
    description: ["A tsumo on the first draw counts.", "最初のツモでの和了を含める。", "第一次摸牌即自摸也算。"],
  },
  earthlyHandAfterDraw: {
    name: ["Earthly hand after one's draw", "第一ツモ後のロンの地和", "摸牌后荣和的地和"],
    description: [
      "A ron on a non-dealer's first discard counts, after one has drawn.",
      "自分のツモ後に、子の最初の捨て牌でロンした場合を含める。",
      "自己摸牌后荣和闲家的第一张舍牌也算。",
    ],
  },
  earthlyHandStacks: {
    name: ["Earthly hand with other yakuman", "地和と他の役満の複合", "地和与其他役满复合"],
    description: ["It adds to any other yakuman in the hand.", "手の中のほかの役満と足す。", "与手中的其他役满叠加。"],
  },
  earthlyHandStacksKokushi: {
    name: ["Earthly hand with kokushi", "地和と国士無双の複合", "地和与国士无双复合"],
    description: ["It adds to thirteen orphans too.", "国士無双とも足す。", "也与国士无双叠加。"],
  },
  earthlyHandSevenPairs: {
    name: ["Earthly seven pairs", "七対子形の地和", "七对子形的地和"],
    description: ["Seven pairs can be an earthly hand.", "七対子でも地和と認める。", "七对子也可算地和。"],
  },
  closedDaisangen: {
    name: ["Closed daisangen", "門前の大三元", "门前大三元"],
    description: ["Big three dragons with no call.", "鳴かずに作った大三元の点数。", "没有鸣牌的大三元的点数。"],
    choices: YAKUMAN_VALUES,
  },
  suukantsu: {
    name: ["Suukantsu", "四槓子", "四杠子"],
    description: ["Four kongs by one player.", "1人で4つ槓した手の点数。", "一人四杠的点数。"],
    choices: YAKUMAN_VALUES,
  },
  suukantsuTiming: {
    name: ["When suukantsu wins", "四槓子の成立時点", "四杠子的和牌时机"],
    description: [
      "Whether four kongs need a pair, and when they win.",
      "雀頭が必要か、いつ和了になるか。",
      "是否需要雀头，以及何时算和牌。",
    ],
    choices: {
      "on-kong": ["On the fourth kong", "4つ目の槓の時点", "第四杠成立时"],
      "after-discard": ["Once the next discard passes", "次の打牌が通った時点", "杠后打牌通过时"],
      "with-pair": ["With a pair, as usual", "雀頭の完成時", "雀头完成时"],
      "on-replacement": ["Only on its replacement", "嶺上牌での和了のみ", "仅限岭上牌成和"],
    },
  },
  suukantsuWins: {
    name: ["Suukantsu is a win", "四槓子を和了とする", "四杠子计和牌"],
    description: [
      "Otherwise one player's fourth kong ends the hand in a draw.",
      "なしなら、1人の4つ目の槓でも流局。",
      "关闭时，一人的第四个杠也导致流局。",
    ],
  },
  suuankou: {
    name: ["Suuankou", "四暗刻", "四暗刻"],
    description: [
      "Four concealed triplets, and what a single wait adds.",
      "暗刻4つの点数と、単騎待ちの扱い。",
      "四组暗刻的点数，以及单骑是否加倍。",
    ],
    choices: {
      ...onWait("single-wait", ["Single wait", "単騎", "单骑"]),
      "single-wait-tsumo-double": ["Single wait by tsumo: double", "単騎のツモはダブル", "单骑自摸两倍"],
      "single-wait-ron-double": ["Single wait by ron: double", "単騎のロンはダブル", "单骑荣和两倍"],
      plain: ALWAYS_SINGLE,
    },
  },
  suuankouCountsKongs: {
    name: ["Kongs in suuankou", "四暗刻に暗槓を含む", "四暗刻含暗杠"],
    description: ["A concealed kong can be one of the four.", "暗槓も4つのうちに数える。", "暗杠也算在四组之内。"],
  },
  kokushi: {
    name: ["Kokushi musou", "国士無双", "国士无双"],
    description: [
      "Thirteen orphans, and what a 13-sided wait adds.",
      "国士無双の点数と、13面待ちの扱い。",
      "国士无双的点数，以及13面听是否加倍。",
    ],
    choices: {
      ...onWait("13-wait", ["13-sided wait", "13面待ち", "13面听"]),
      ...onWait("13-wait-no-furiten", ["13-sided, not furiten", "フリテンなしの13面", "不振听的13面听"]),
      plain: ALWAYS_SINGLE,
    },
  },
  kokushiRobsConcealedKong: {
    name: ["Kokushi robs a concealed kong", "国士無双の暗槓槍槓", "国士无双抢暗杠"],
    description: [
      "Thirteen orphans may win on the tile of a concealed kong.",
      "国士無双に限り、暗槓の牌でロンできるか。",
      "国士无双能否和别家暗杠的牌。",
    ],
    choices: {
      never: ["Never", "不可", "不可以"],
      allowed: ["Allowed", "可", "可以"],
      double: DOUBLE_YAKUMAN,
    },
  },
  chuuren: {
    name: ["Chuuren poutou", "九蓮宝燈", "九莲宝灯"],
    description: [
      "Nine gates, and what a 9-sided wait adds.",
      "九蓮宝燈の点数と、9面待ちの扱い。",
      "九莲宝灯的点数，以及9面听是否加倍。",
    ],
    choices: {
      ...onWait("9-wait", ["9-sided wait", "9面待ち", "9面听"]),
      ...onWait("9-wait-no-furiten", ["9-sided, not furiten", "フリテンなしの9面", "不振听的9面听"]),
      "9-wait-triple": ["9-sided wait: triple", "9面待ちはトリプル", "9面听三倍"],
      "9-wait-tenfold": ["9-sided wait: tenfold", "9面待ちは10倍", "9面听十倍"],
      "9-wait-only": ["Only with a 9-sided wait", "9面待ちのみ役満", "仅9面听算役满"],
      "characters-double": ["In characters: double", "萬子はダブル", "万子两倍"],
      plain: ALWAYS_SINGLE,
      "always-1.5": ["Always 1½ yakuman", "常に1.5倍", "一律1.5倍"],
    },
  },
  chuurenSuits: {
    name: ["Suits of chuuren", "九蓮宝燈の色", "九莲宝灯的花色"],
    description: ["The suits that nine gates can be made in.", "九蓮宝燈を認める色。", "哪些花色可以做九莲宝灯。"],
    choices: { characters: ["Characters only", "萬子のみ", "仅万子"], any: ["Any suit", "どの色でも", "任意花色"] },
  },
  chuurenWithKong: {
    name: ["Chuuren with a kong", "暗槓のある九蓮宝燈", "含暗杠的九莲宝灯"],
    description: [
      "A concealed kong of 1s or 9s stands for three of them.",
      "1か9の暗槓を3枚分と見なす。",
      "1或9的暗杠当作三张。",
    ],
  },
  daisuushii: {
    name: ["Daisuushii", "大四喜", "大四喜"],
    description: ["Big four winds: a triplet of each.", "風牌すべての刻子の点数。", "四种风牌刻子的点数。"],
    choices: {
      double: DOUBLE_YAKUMAN,
      "one-and-a-half": YAKUMAN_AND_A_HALF,
      "five-mangan": ["5 mangan", "5倍満", "5倍满贯"],
      plain: YAKUMAN,
    },
  },
} satisfies SomeOptions;
