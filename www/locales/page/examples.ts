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
  water: ["A plain win, with water", "平和了と水", "平胡算水"],
  standIn: ["White stands in for the gold", "白が金の代わり", "白板替金"],
  doubleSwim: ["A double swim", "双游", "双游"],
  threeGolds: ["Three golds, in any shape", "三金倒", "三金倒"],
  goldenPair: ["A pair of golds", "金を雀頭に", "两金作将"],
  kongs: ["Two kongs, self-drawn", "槓2つのツモ", "两杠自摸"],
  hard: ["A small hand, hard", "屁胡の硬胡", "屁胡，硬胡"],
  allPungs: ["All pungs with two wilds", "赖子2枚の碰碰胡", "两个赖子的碰碰胡"],
  liability: ["A full flush, and the third call pays", "清一色と3副露目の責任払い", "清一色，第三口包胡"],
  gold: ["All 2-5-8 reaches the gold cap", "将一色で金頂", "将一色金顶"],
} as const satisfies Phrases;
