import { JAPANESE_LINES } from "../shared/japanese.js";
import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"totenko", Preset> = {
  ...JAPANESE_LINES,
  "tsukasadori/bakaze": {
    explanation: ["East, South and West are always round winds.", "東・南・西は常に場風。", "东、南、西始终是场风。"],
  },
  base: {
    name: ["Banban", "バンバン", "底分"],
    explanation: ["Every win starts with this.", "すべての和了に付く。", "胡牌即有。"],
    bookkeeping: true,
  },
  closed: {
    name: ["Closed hand", "門前", "门前清"],
    explanation: ["No call was made.", "鳴いていない。", "没有鸣牌。"],
  },
  dealer: { name: ["Dealer", "親", "庄家"], explanation: ["The winner deals.", "和了者が親。", "和牌者是庄家。"] },
  "deal-in": { name: ["Deal-in", "放銃点", "放铳点"], explanation: ["Any ron.", "ロン和了に付く。", "荣和即有。"] },
  "tsukasadori/deal-in": {
    explanation: [
      "Any ron; far more for dealing into an open riichi unforced.",
      "ロンに付く。立直せずにオープン立直へ放銃すると高額。",
      "荣和即有；未立直而放铳给开立直时大幅增加。",
    ],
  },
  "open-hand": {
    name: ["Open hand", "副露", "副露"],
    explanation: ["Having called is itself a yaku.", "鳴いていること自体が役。", "副露本身就是役。"],
  },
  "fever-riichi": {
    name: ["Fever riichi", "フィーバー立直", "狂热立直"],
    explanation: [
      "Riichi with three concealed sevens. It wins on every wait to the end of the wall.",
      "7の暗刻が確定した立直。海底まで何度でも和了。",
      "确定有7的暗刻时立直，可一直和到牌山摸完。",
    ],
  },
  "chiitoitsu-four-alike": {
    name: ["Chiitoitsu with four alike", "4枚使い七対子", "龙七对"],
    explanation: ["Seven pairs, two of them the same.", "同じ対子を含む七対子。", "含有相同对子的七对子。"],
  },
  "haku-prize": {
    name: ["Concealed Whites", "白アンコ", "白暗刻"],
    explanation: ["Three concealed Whites used as themselves.", "白を白のまま暗刻に。", "三张白板当作本身组成暗刻。"],
  },
  "hatsu-prize": {
    name: ["Concealed Greens", "發アンコ", "发暗刻"],
    explanation: ["Three concealed Greens used as themselves.", "發を發のまま暗刻に。", "三张发当作本身组成暗刻。"],
  },
  "chun-prize": {
    name: ["Concealed Reds", "中アンコ", "中暗刻"],
    explanation: ["Three concealed Reds used as themselves.", "中を中のまま暗刻に。", "三张中当作本身组成暗刻。"],
  },
  "big-dragons-prize": {
    name: ["True daisangen", "大三元（現物）", "纯正大三元"],
    explanation: ["Three dragon triplets, every tile as itself.", "代用なしの大三元。", "没有替代的大三元。"],
  },
  "little-dragons-prize": {
    name: ["True shousangen", "小三元（現物）", "纯正小三元"],
    explanation: ["Two dragon triplets and a pair, every tile as itself.", "代用なしの小三元。", "没有替代的小三元。"],
  },
  junsei: {
    name: ["Junsei", "純正", "纯正"],
    explanation: ["A yakuman: not one wild in the hand.", "マイティ牌を使わない役満。", "不含任何百搭，算役满。"],
  },
  kong: {
    name: ["Kong", "カン", "杠"],
    explanation: ["Each kong; double if concealed.", "槓子ごとに。暗槓は2倍。", "每组杠，暗杠加倍。"],
  },
  "totenko/kong": {
    explanation: ["Each kong that the house pays for.", "加点のある槓子ごとに。", "按规则计点的每组杠。"],
  },
  "extended-kong": {
    name: ["Extended kong", "アンキン・カキン", "续杠"],
    explanation: ["A kong of five tiles or more.", "5枚以上の槓子。", "五张或更多的杠。"],
  },
  fives: {
    name: ["Fives", "5牌", "五"],
    explanation: ["Each five, or wild used as one.", "5の牌。マイティ牌の代用も含む。", "每张五，百搭充当的也算。"],
  },
  "totenko/fives": {
    explanation: ["Each five in the hand. Not a yaku.", "手の中の5。役ではない。", "手中每张五，不算役。"],
  },
  gari: {
    name: ["Gari", "ガリ", "拔牌"],
    explanation: [
      "Each character or North set aside; more for fives and dora.",
      "抜いた萬子と北。5やドラは加算。",
      "拔出的万子和北，五和宝牌另加。",
    ],
  },
  "gari-sets": {
    name: ["Gari sets", "セット", "成套拔牌"],
    explanation: [
      "A bonus for all four of one gari, or for a character indicator that scores the gari again.",
      "同じガリ4枚のボーナス。萬子の表示牌でガリをもう一度加算する分も含む。",
      "集齐四张相同拔牌的加分，也包括万子指示牌使拔牌再算一次的分。",
    ],
  },
  "tsukasadori/gari-sets": {
    explanation: [
      "All four of one gari score all the gari once more.",
      "同じガリ4枚ごとに、ガリ全体をもう一度加算。",
      "每集齐四张相同的拔牌，全部拔牌再算一次。",
    ],
  },
  karasu: {
    name: ["Karasu", "カラス", "乌鸦"],
    explanation: ["No gari at all. Not a yaku.", "ガリなしの和了。役ではない。", "一张拔牌都没有，不算役。"],
  },
  "white-tsumo": {
    name: ["White tsumo", "白ツモ", "自摸白板"],
    explanation: ["Self-drew a White after riichi.", "立直後に白でツモ和了。", "立直后自摸白板。"],
  },
  alice: {
    name: ["Alice", "アリス", "爱丽丝"],
    explanation: [
      "Tiles are turned until one misses the hand; each match is a chip.",
      "手牌にない牌が出るまでめくり、一致した枚数がチップ。",
      "翻牌直到与手牌不同为止，每张相同的牌得一枚筹码。",
    ],
  },
  "fever-wins": {
    name: ["Fever wins", "フィーバーの和了回数", "狂热和牌次数"],
    explanation: [
      "The first win is paid for every self-draw and each of this player's deal-ins.",
      "最初の和了点を、ツモとこの人の放銃の回数だけ払う。",
      "按自摸次数加此人的放铳次数，重复支付首次和牌的点数。",
    ],
  },
  "fever-liability": {
    name: ["Chombo liability", "チョンボの肩代わり", "错和包赔"],
    explanation: [
      "A player who made a chombo takes over half of the other's payment.",
      "チョンボした人がもう1人の失点の半分を負担。",
      "错和者承担另一家一半的失点。",
    ],
  },
  chips: {
    name: ["Chips", "祝儀", "筹码"],
    explanation: ["As the players counted them.", "入力された枚数。", "玩家自己算出的筹码数。"],
  },
  points: {
    name: ["Points", "点数", "分数"],
    explanation: ["As the players counted them.", "入力された点数。", "玩家自己算出的分数。"],
  },
};
