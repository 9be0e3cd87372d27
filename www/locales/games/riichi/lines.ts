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
  chiitoitsu: {
    ...JAPANESE_LINES.chiitoitsu,
    explanation: [
      "Seven pairs, all different unless the house allows four alike.",
      "対子が7つ。4枚使いはルールによる。",
      "七个对子，四张相同是否算两对依规则而定。",
    ],
  },
  "tsubame-gaeshi": {
    name: ["Tsubame gaeshi", "燕返し", "燕返"],
    explanation: ["A ron on the discard that declares riichi.", "立直の宣言牌でロン。", "荣和立直宣言牌。"],
  },
  kanburi: {
    name: ["Kanburi", "槓振り", "杠振"],
    explanation: [
      "A ron on the discard that follows a kong.",
      "槓をした人のその巡の捨て牌でロン。",
      "荣和别家开杠后打出的牌。",
    ],
  },
  "shiiaru-raotai": {
    name: ["Shiiaru raotai", "十二落抬", "十二落抬"],
    explanation: ["Four calls, and a wait on the one tile left.", "4回鳴いて裸単騎で和了。", "四副露后单骑和牌。"],
  },
  uumensai: {
    name: ["Uumensai", "五門斉", "五门齐"],
    explanation: [
      "All three suits, a wind and a dragon.",
      "萬子・筒子・索子・風牌・三元牌をすべて使う。",
      "万、筒、索、风牌、三元牌俱全。",
    ],
  },
  sanrenkou: {
    name: ["Sanrenkou", "三連刻", "三连刻"],
    explanation: [
      "Triplets of three numbers in a row, in one suit.",
      "同じ色で数の連続した刻子が3つ。",
      "同一花色、数字相连的三组刻子。",
    ],
  },
  "isshoku-sanjun": {
    name: ["Isshoku sanjun", "一色三順", "一色三同顺"],
    explanation: ["Three identical runs.", "同じ順子が3つ。", "三组相同的顺子。"],
  },
  "iipin-moyue": {
    name: ["Iipin moyue", "一筒摸月", "一筒摸月"],
    explanation: ["Self-drew the 1 of circles as the last tile.", "海底の一筒でツモ和了。", "海底自摸一筒。"],
  },
  "chuupin-raoyui": {
    name: ["Chuupin raoyui", "九筒撈魚", "九筒捞鱼"],
    explanation: ["A ron on the 9 of circles as the last discard.", "河底の九筒でロン。", "河底荣和九筒。"],
  },
  daisharin: {
    name: ["Daisharin", "大車輪", "大车轮"],
    explanation: ["A pair each of 2 to 8 in circles.", "二筒から八筒までが2枚ずつ。", "二筒到八筒各两张。"],
  },
  daichikurin: {
    name: ["Daichikurin", "大竹林", "大竹林"],
    explanation: ["A pair each of 2 to 8 in bamboo.", "二索から八索までが2枚ずつ。", "二索到八索各两张。"],
  },
  daisuurin: {
    name: ["Daisuurin", "大数隣", "大数邻"],
    explanation: ["A pair each of 2 to 8 in characters.", "二萬から八萬までが2枚ずつ。", "二万到八万各两张。"],
  },
  daichisei: {
    name: ["Daichisei", "大七星", "大七星"],
    explanation: ["A pair of each of the seven honours.", "字牌7種の七対子。", "七种字牌各一对。"],
  },
  "ishinoue-sannen": {
    name: ["Ishi no ue ni mo sannen", "石の上にも三年", "石上三年"],
    explanation: [
      "A double riichi that wins on the last tile.",
      "ダブル立直で海底か河底の和了。",
      "两立直后海底或河底和牌。",
    ],
  },
  paarenchan: {
    name: ["Paarenchan", "八連荘", "八连庄"],
    explanation: ["A win with eight or more honba.", "8本場以上での和了。", "八本场及以上时和牌。"],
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
  wareme: {
    name: ["Wareme", "割れ目", "割目"],
    explanation: [
      "The player whose wall was broken pays double and is paid double.",
      "山を割られた人は、支払いも受け取りも2倍。",
      "开门处的玩家收支都加倍。",
    ],
    bookkeeping: true,
  },
  chips: {
    name: ["Chips", "祝儀", "筹码"],
    explanation: ["As the players counted them.", "入力された枚数。", "玩家自己算出的筹码数。"],
  },
};
