import type { Phrases } from "./phrases.js";

export const EXAMPLES = {
  pinfu: ["Riichi and pinfu, with a dora", "リーチ・ピンフ・ドラ", "立直、平和加宝牌"],
  kong: ["A closed kong and ura dora", "暗槓と裏ドラ", "暗杠与里宝牌"],
  halfFlush: ["An open half flush", "鳴きホンイツ", "副露混一色"],
  orphans: ["Thirteen orphans", "国士無双", "国士无双"],
  sevenPairs: ["Seven pairs", "七対子", "七对子"],
  fever: ["A fever riichi with fifteen wins", "15回和了のフィーバーリーチ", "和了十五次的狂热立直"],
  alice: ["A wild dragon and Alice", "オールマイティとアリス", "百搭与爱丽丝"],
  longKong: ["A kong of five tiles", "5枚の槓子", "五张的杠"],
  gari: ["Riichi with three gari", "リーチとガリ3枚", "立直加三张拔牌"],
  karasu: ["Karasu: no gari at all", "カラス（ガリなし）", "乌鸦：没有拔牌"],
  water: ["A plain win, with water", "普通の和了と水", "平胡算水"],
  standIn: ["White stands in for the gold", "白が金の代わり", "白板替金"],
  doubleSwim: ["A double swim", "双游", "双游"],
  threeGolds: ["Three golds, in any shape", "三金倒", "三金倒"],
  goldenPair: ["A pair of golds", "金を雀頭に", "两金作将"],
  honours: ["Honours count as flowers", "字牌は花牌あつかい", "字牌算花"],
  goldenDragon: ["Three golds as a triplet", "金の刻子（金龍）", "金龙"],
  kongs: ["Two kongs, self-drawn", "槓2つのツモ", "两杠自摸"],
  hard: ["A small hand, hard", "屁胡の硬胡", "屁胡，硬胡"],
  allPungs: ["All pungs with two wilds", "頼子2枚の碰碰胡", "两个赖子的碰碰胡"],
  liability: ["A full flush, and the third call pays", "清一色と3副露目の責任払い", "清一色，第三口包胡"],
  gold: ["All 2-5-8 reaches the gold cap", "将一色で金頂", "将一色金顶"],
} as const satisfies Phrases;

/** Each family in a few words, for a player who comes from another. */
export const PRIMERS = {
  riichi: [
    "A win needs a yaku. Han and fu set its price, which the discarder pays alone or the others share on a self-draw.",
    "和了には役が必要です。翻と符で点数が決まり、ロンは放銃者が、ツモは他家全員で払います。",
    "和牌必须有役。番和符决定点数，荣和由放铳者支付，自摸由各家分担。",
  ],
  totenko: [
    "Three players, and no chows. Everything scores flat points that add up. Bonus tiles, the gari, are set aside as they are drawn.",
    "チーのない三人打ちです。役やドラはそのまま点数として足し合わせ、ガリは抜いて加点します。",
    "三人对局，不能吃。各项点数直接相加，摸到的拔牌亮出来加点。",
  ],
  fujian: [
    "Five sets and a pair. The turned tile, the gold, is wild. No yaku is needed: flowers, golds and kongs add to the stake, and the way of winning multiplies it.",
    "5面子1雀頭で和了します。めくった牌（金）がオールマイティです。役は不要で、花・金・槓で加点し、和了方で倍率が決まります。",
    "五组加一对。翻出的金是百搭。不需要番种：花、金、杠加分，胡法决定倍数。",
  ],
  hubei: [
    "A hand must make a call before it can win. The tile after the indicator is wild. Every loser pays, and what lies on their table and on the winner's doubles it.",
    "一度は鳴かないと和了できません。表示牌の次の牌がオールマイティ（頼子）です。全員が払い、和了者と本人の副露や抜き牌で倍になります。",
    "必须开口才能胡。翻牌的下一张是赖子。每家都要付，赢家和自己桌面上的番数使金额翻倍。",
  ],
} as const satisfies Phrases;
