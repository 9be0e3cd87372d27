import { JAPANESE_LINES } from "../shared/japanese.js";
import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"riichi", Preset> = {
  ...JAPANESE_LINES,
  "sanshoku-doujun": {
    name: ["Sanshoku doujun", "三色同順", "三色同顺"],
    explanation: ["The same run in all three suits.", "三色で同じ順子。", "三种花色的相同顺子。"],
  },
  renhou: {
    name: ["Renhou", "人和", "人和"],
    explanation: ["Won on a discard before one's first draw.", "第一ツモの前にロン。", "第一次摸牌前荣和。"],
  },
  "nuki-dora": {
    name: ["Nuki dora", "抜きドラ", "拔北宝牌"],
    explanation: ["Each North set aside. Not a yaku.", "抜いた北。役ではない。", "每张拔出的北，不算役。"],
  },
  "terminal-kong": {
    name: ["Concealed terminal kong", "么九牌の暗槓", "幺九暗杠"],
    explanation: [
      "A concealed kong of 1s, 9s or honours, in place of its fu.",
      "么九牌の暗槓に符の代わりに付く。",
      "幺九牌暗杠以番代符。",
    ],
  },
  "fu-base": {
    name: ["Base", "副底", "副底"],
    explanation: ["Every win starts with this.", "すべての和了に付く。", "和牌即有。"],
    bookkeeping: true,
  },
  "fu-closed-ron": {
    name: ["Closed ron", "門前加符", "门前清荣和"],
    explanation: ["A ron with a closed hand.", "門前でロン。", "门前清时荣和。"],
    bookkeeping: true,
  },
  "fu-tsumo": {
    name: ["Tsumo", "ツモ符", "自摸符"],
    explanation: ["A self-draw.", "ツモ和了。", "自摸和牌。"],
    bookkeeping: true,
  },
  "fu-wait": {
    name: ["Wait", "待ち", "听牌形"],
    explanation: ["A closed, edge or single wait.", "嵌張・辺張・単騎待ち。", "嵌张、边张或单骑。"],
    bookkeeping: true,
  },
  "fu-pair": {
    name: ["Pair", "雀頭", "雀头"],
    explanation: ["A pair of dragons, or of the seat or round wind.", "役牌の雀頭。", "役牌做雀头。"],
    bookkeeping: true,
  },
  "fu-pung": {
    name: ["Triplet", "刻子", "刻子"],
    explanation: [
      "Doubled if concealed, and again for 1s, 9s and honours.",
      "暗刻で2倍、么九牌でさらに2倍。",
      "暗刻加倍，幺九牌再加倍。",
    ],
    bookkeeping: true,
  },
  "fu-kong": {
    name: ["Kong", "槓子", "杠子"],
    explanation: ["Four times the fu of the same tiles as a triplet.", "同じ刻子の4倍。", "同样刻子的四倍。"],
    bookkeeping: true,
  },
  "fu-open-ron": {
    name: ["Open pinfu shape", "喰い平和形", "副露平和形"],
    explanation: [
      "An open ron with no other fu is raised.",
      "符のない鳴いた手のロンは引き上げる。",
      "副露且无符的荣和予以补足。",
    ],
    bookkeeping: true,
  },
  "fu-rounding": {
    name: ["Rounding", "切り上げ", "进位"],
    explanation: ["Fu are rounded up to ten.", "符は10単位に切り上げる。", "符数进位到十。"],
    bookkeeping: true,
  },
  "fu-fixed": {
    name: ["Fixed fu", "固定の符", "固定符数"],
    explanation: ["Taken as a whole, not counted up.", "積み上げずに決まる符。", "不逐项累加的符数。"],
    bookkeeping: true,
  },
  han: {
    name: ["Han", "翻数", "番数"],
    explanation: ["As the players counted them.", "入力された翻数。", "玩家自己算出的番数。"],
  },
  deposits: {
    name: ["Riichi sticks", "供託", "立直棒"],
    explanation: ["The winner takes the riichi deposits.", "場の立直棒は和了者のもの。", "场上的立直棒归和牌者。"],
    bookkeeping: true,
  },
  "ron-share": {
    name: ["Ron", "ロン", "荣和"],
    explanation: [
      "The discarder pays the base four times, or six times to the dealer.",
      "放銃者は基本点の4倍、親には6倍を払う。",
      "放铳者付基本点的4倍，付给庄家为6倍。",
    ],
    bookkeeping: true,
  },
  "tsumo-share": {
    name: ["Tsumo", "ツモ", "自摸"],
    explanation: [
      "Each pays the base, twice if either player deals.",
      "各家が基本点を払う。親絡みは2倍。",
      "各家付基本点，涉及庄家时加倍。",
    ],
    bookkeeping: true,
  },
  "liable-share": {
    name: ["Liability", "責任払い", "包牌"],
    explanation: [
      "Moved to the player who fed the deciding call.",
      "確定させる牌を鳴かせた人が負担する分。",
      "转由供出关键牌的人承担的部分。",
    ],
  },
};
