import { CHINESE_LINES } from "../shared/chinese.js";
import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"hubei", Preset> = {
  ...CHINESE_LINES,
  dealer: {
    name: ["Dealer", "親", "庄家"],
    explanation: [
      "A small hand doubles when the winner or the payer deals.",
      "小胡は、和了者か支払う人が親なら2倍。",
      "屁胡时，赢家或付分者是庄家则翻倍。",
    ],
  },
  "deal-in": {
    name: ["Dealing in", "放銃", "放冲"],
    explanation: [
      "Everyone pays, but the discarder pays more.",
      "全員が払うが、放銃者は多く払う。",
      "各家都付，放冲者多付。",
    ],
  },
  "added-kong": {
    name: ["Added kong", "加槓", "蓄杠"],
    explanation: ["A fourth tile added to a pung.", "ポンに4枚目を加えた槓。", "碰牌后补上第四张。"],
  },
  "robbed-kong": {
    name: ["Robbed kong", "槍槓", "抢杠"],
    explanation: [
      "A big hand: won on a tile added to a pung. The robbed player pays for all.",
      "大胡。加槓の牌で和了し、その人が全額を払う。",
      "大胡。胡别家蓄杠的牌，被抢者包胡。",
    ],
  },
  "full-flush": {
    name: ["Full flush", "清一色", "清一色"],
    explanation: [
      "A big hand: one suit, any pair. Whoever fed its third call pays for all.",
      "大胡。一色だけで雀頭は自由。3副露目を鳴かせた人が全額を払う。",
      "大胡。一种花色，可乱将。供第三口者包胡。",
    ],
  },
  "all-pungs": {
    name: ["All pungs", "碰碰胡（対々和）", "碰碰胡"],
    explanation: [
      "A big hand: four pungs or kongs, and any pair.",
      "大胡。刻子か槓子が4つで、雀頭は自由。",
      "大胡。四组刻子或杠，可乱将。",
    ],
  },
  "all-258": {
    name: ["All 2-5-8", "将一色", "将一色"],
    explanation: [
      "A big hand: only 2s, 5s and 8s. It needs no sets.",
      "大胡。2・5・8だけで、面子は不要。",
      "大胡。全是二五八，不必成型。",
    ],
  },
  "all-honours": {
    name: ["All honours", "風一色", "风一色"],
    explanation: [
      "A big hand: only honours. It needs no sets.",
      "大胡。字牌だけで、面子は不要。",
      "大胡。全是字牌，不必成型。",
    ],
  },
  "all-claimed": {
    name: ["All claimed", "全求人", "全求人"],
    explanation: [
      "A big hand: four calls, won on a discard. A discarder who is not ready pays for all.",
      "大胡。4副露でロン。放銃者がノーテンなら全額を払う。",
      "大胡。四口全开后胡别家的牌，放冲者未听牌则包胡。",
    ],
  },
  "kong-flower": {
    name: ["Kong flower", "槓上開花", "杠上开花"],
    explanation: [
      "A big hand: won on the replacement for a kong or a set-aside tile.",
      "大胡。槓や抜き牌の補充牌で和了。",
      "大胡。杠牌后用补的牌胡。",
    ],
  },
  "last-tile": {
    name: ["Last tiles", "海底撈", "海底捞"],
    explanation: [
      "A big hand: self-drawn in the final round, when nobody discards.",
      "大胡。打牌のない最後の一巡でツモ。",
      "大胡。最后一圈只摸不打时自摸。",
    ],
  },
  "small-hand": {
    name: ["Small hand", "小胡（屁胡）", "屁胡"],
    explanation: [
      "Four sets and a pair of 2s, 5s or 8s, with at most one wild.",
      "4面子と2・5・8の雀頭。頼子は1枚まで。",
      "四组牌加二五八将，最多一张赖子。",
    ],
  },
  "big-hand": {
    name: ["Big hand", "大胡", "大胡"],
    explanation: ["A pattern or a special way of winning.", "大きな手役か、特別な和了方。", "特殊牌型或特殊胡法。"],
  },
  hard: {
    name: ["Hard hand", "硬胡", "硬胡"],
    explanation: [
      "No wild stands for another tile.",
      "頼子をほかの牌の代わりに使っていない。",
      "没有赖子，或赖子只当本身用。",
    ],
  },
  opened: {
    name: ["Opened", "開口", "开口"],
    explanation: [
      "Having called a chow, pung or kong. Each fan doubles the payment.",
      "チー・ポン・カンで鳴いている。1翻ごとに2倍。",
      "吃、碰或明杠过。每一番翻一倍。",
    ],
  },
  "dead-set-aside": {
    name: ["Dead tiles set aside", "ガリ抜き", "红中杠"],
    explanation: [
      "One fan each. These tiles can be no part of a hand.",
      "1枚につき1翻。手牌には使えない牌。",
      "每张一番，这种牌不能留在手里胡牌。",
    ],
  },
  "wuhan-red-green/dead-set-aside": { name: ["Dead tiles set aside", "ガリ抜き", "红中发财杠"] },
  "wuhan-seven-skins/dead-set-aside": { name: ["Skins set aside", "皮の抜き", "皮子杠"] },
  "wuhan-seven-skins-red/dead-set-aside": { name: ["Dead tiles set aside", "ガリ抜き", "皮子红中杠"] },
  "wild-set-aside": {
    name: ["Wilds set aside", "頼子抜き", "赖子杠"],
    explanation: ["Two fan for each wild given up.", "頼子を1枚手放すごとに2翻。", "每杠出一张赖子计两番。"],
  },
  "table-fan": {
    name: ["Fan on the table", "場に出ている翻", "桌面番数"],
    explanation: [
      "For calls, kongs and tiles set aside. Each doubles the payment.",
      "副露・槓・抜き牌の翻。1翻ごとに2倍。",
      "开口和各种杠的番数，每一番翻一倍。",
    ],
  },
  cap: {
    name: ["Cap", "封頂", "封顶"],
    explanation: [
      "The most that one player pays. It replaces the figure.",
      "1人の支払いの上限。計算した額の代わりに払う。",
      "每家最多付的分数，代替算出的分数。",
    ],
  },
  "gold-cap": {
    name: ["Gold cap", "金頂", "金顶"],
    explanation: [
      "Everyone reached the cap, so each pays this instead.",
      "全員が封頂に達したので、代わりにこの額を払う。",
      "各家都封顶，改付此分数。",
    ],
  },
  "automatic-gold": {
    name: ["Automatic gold", "無条件の金頂", "直接金顶"],
    explanation: [
      "This pattern is paid as if everyone had reached the cap.",
      "この役は、全員が封頂に達したものとして払う。",
      "这种牌型按各家都封顶支付。",
    ],
  },
  sunshine: {
    name: ["Sunshine cap", "陽光頂", "阳光顶"],
    explanation: [
      "Paid instead of gold by a player with no call and nothing set aside.",
      "副露も抜き牌もない人が、金頂の代わりに払う。",
      "未开口也未杠牌的人改付此分数，高于金顶。",
    ],
  },
  "three-suns": {
    name: ["Three suns", "三陽開泰", "三阳开泰"],
    explanation: [
      "Paid instead of gold when no payer has a call or a tile set aside.",
      "3人とも副露も抜き牌もないとき、金頂の代わりに払う。",
      "三家都未开口也未杠牌时改付此分数。",
    ],
  },
  liability: {
    name: ["Liability", "責任払い", "包胡"],
    explanation: ["This player pays the others' shares too.", "ほかの人の分も払う。", "连其他各家的份一起付。"],
  },
  covered: {
    name: ["Covered", "支払い免除", "由包胡者代付"],
    explanation: ["The liable player pays this share.", "責任払いの人が代わりに払う。", "这一份由包胡者支付。"],
    bookkeeping: true,
  },
};
