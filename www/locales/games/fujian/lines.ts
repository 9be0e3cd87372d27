import { CHINESE_LINES } from "../shared/chinese.js";
import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"fujian", Preset> = {
  ...CHINESE_LINES,
  repeats: {
    name: ["Dealer repeats", "連荘", "连庄"],
    explanation: [
      "For each time the dealer has stayed, whoever wins.",
      "誰が和了しても連荘の回数だけ加算。",
      "无论谁胡，都按连庄次数加分。",
    ],
  },
  base: {
    name: ["Base", "底", "底"],
    explanation: [
      "Water is added to this. It is higher if either player deals, and grows as the dealer stays.",
      "これに水を足す。親絡みは高く、連荘でさらに増える。",
      "底加水再乘倍数。涉及庄家时底更高，并随连庄增加。",
    ],
    bookkeeping: true,
  },
  "fuzhou/base": { explanation: ["Every win starts with this.", "すべての和了に付く。", "胡牌即有。"] },
  gold: {
    name: ["Golds", "金", "金"],
    explanation: [
      "Each gold in the hand. Golds are wild: the other copies of the tile turned up.",
      "手牌の金。めくった牌と同じ牌で、どの牌にもなる。",
      "手中的每张金。与翻开的牌相同的牌是金，可代替任何牌。",
    ],
  },
  flower: {
    name: ["Flowers", "花牌", "花"],
    explanation: ["Each flower set aside.", "抜いた花牌ごとに。", "每张花牌。"],
  },
  "fuzhou/flower": {
    explanation: [
      "Each flower set aside. Honours are flowers here.",
      "抜いた花牌ごとに。字牌も花牌。",
      "每张花牌，字牌也算花。",
    ],
  },
  "flower-set": {
    name: ["Flower set", "花槓", "花杠"],
    explanation: [
      "All four seasons or all four plants, counted as one.",
      "春夏秋冬か梅蘭竹菊の4枚をまとめて数える。",
      "集齐春夏秋冬或梅兰竹菊，合并计算。",
    ],
  },
  "fuzhou/flower-set": {
    explanation: [
      "Four alike, or a full set, on top of the flowers themselves.",
      "同じ4枚か一組がそろうと、花牌とは別に加算。",
      "四张相同或成套，在花分之外另加。",
    ],
  },
  "open-pung": {
    name: ["Open pung", "明刻", "明刻"],
    explanation: [
      "A pung made with another player's tile. Honours earn more.",
      "他家の牌で作った刻子。字牌は高い。",
      "用别家的牌组成的刻子，字牌更多。",
    ],
  },
  "concealed-pung": {
    name: ["Concealed pung", "暗刻", "暗刻"],
    explanation: [
      "Three alike, drawn, with no gold. Honours earn more.",
      "金を含まない暗刻。字牌は高い。",
      "不含金的暗刻，字牌更多。",
    ],
  },
  "added-kong": {
    name: ["Added kong", "加槓", "加杠"],
    explanation: ["A fourth tile added to a pung.", "ポンに4枚目を加えた槓。", "碰牌后补上第四张。"],
  },
  discard: {
    name: ["On a discard", "ロン", "平胡"],
    explanation: ["The plainest win, on another player's discard.", "他家の捨て牌での普通の和了。", "胡别家打出的牌。"],
  },
  "robbed-kong": {
    name: ["Robbed kong", "槍槓", "抢杠"],
    explanation: ["Won on a tile being added to a pung.", "他家が加槓した牌で和了。", "胡别家加杠的牌。"],
  },
  "three-golds": {
    name: ["Three golds", "三金倒", "三金倒"],
    explanation: [
      "All three golds win at once, in any shape.",
      "金が3枚そろえば形を問わず和了。",
      "集齐三张金即胡，不论牌型。",
    ],
  },
  "eight-flowers": {
    name: ["Eight flowers", "八仙過海", "八仙过海"],
    explanation: [
      "All eight flowers win at once, in any shape.",
      "花牌が8枚そろえば形を問わず和了。",
      "集齐八张花即胡，不论牌型。",
    ],
  },
  heavenly: {
    name: ["Heavenly win", "天和", "天胡"],
    explanation: [
      "The dealer is complete when the gold is turned.",
      "金をめくった時点で親が和了形。",
      "开金时庄家已成胡。",
    ],
  },
  earthly: {
    name: ["Earthly win", "地和", "地胡"],
    explanation: ["Won on the dealer's first discard.", "親の第一打で和了。", "胡庄家打出的第一张牌。"],
  },
  "robbed-gold": {
    name: ["Robbing the gold", "搶金", "抢金"],
    explanation: [
      "Ready from the deal, and won on the gold as it was turned.",
      "配牌で聴牌し、めくられた金で和了。",
      "起手听牌，用翻开的金胡牌。",
    ],
  },
  swim: {
    name: ["Swim", "游金", "游金"],
    explanation: [
      "Five sets and a lone gold, so that any draw wins.",
      "5面子と金の単騎。何を引いても和了。",
      "五组牌加单吊金，摸任何牌都胡。",
    ],
  },
  "double-swim": {
    name: ["Double swim", "双游", "双游"],
    explanation: [
      "While swimming, threw a gold and lasted another round.",
      "游金中に金を捨て、さらに一巡しのいだ。",
      "游金时打出一张金，再过一圈后胡牌。",
    ],
  },
  "triple-swim": {
    name: ["Triple swim", "三游", "三游"],
    explanation: [
      "While on a double swim, threw another gold and lasted a round.",
      "双游中にもう1枚金を捨て、一巡しのいだ。",
      "双游时再打出一张金，再过一圈后胡牌。",
    ],
  },
  "swim-prize": {
    name: ["Swim prize", "游金の賞金", "游金奖"],
    explanation: [
      "Added for any swim, after the multiplier.",
      "游金の和了に、倍率のあとで加算。",
      "游金胡牌时在乘倍数之后另加。",
    ],
  },
  "one-flower": {
    name: ["One flower", "一張花", "一张花"],
    explanation: [
      "Exactly one flower, and no kong. In most houses a gold counts as a flower.",
      "花牌が1枚だけで、槓がない。ふつうは金も花牌に数える。",
      "只有一张花，且没有杠。通常金也算作花。",
    ],
  },
  "no-flower": {
    name: ["No flower", "無花無槓", "无花无杠"],
    explanation: [
      "No flower or kong. In most houses a gold counts as a flower.",
      "花牌も槓もない。ふつうは金も花牌に数える。",
      "没有花和杠。通常金也算作花。",
    ],
  },
  "golden-pair": {
    name: ["Golden pair", "金雀", "金雀"],
    explanation: ["The pair is two golds.", "雀頭が金2枚。", "两张金做雀头。"],
  },
  "golden-dragon": {
    name: ["Golden dragon", "金龍", "金龙"],
    explanation: ["The three golds make a set of their own.", "金3枚だけで1面子。", "三张金自成一组。"],
  },
  "half-flush": {
    name: ["Half flush", "混一色", "混一色"],
    explanation: ["One suit, with a gold of another.", "一色の数牌と、別の色の金。", "一种花色，加上别的花色的金。"],
  },
  "full-flush": {
    name: ["Full flush", "清一色", "清一色"],
    explanation: ["One suit alone.", "一色の数牌だけ。", "只有一种花色。"],
  },
  "opening-three-golds": {
    name: ["Three golds, as dealt", "配牌の三金倒", "起手三金倒"],
    explanation: [
      "All three golds before the first discard, in any shape.",
      "第一打の前に金が3枚。形は問わない。",
      "打第一张牌前已有三张金，不论牌型。",
    ],
  },
  water: {
    name: ["Water", "水", "水"],
    explanation: ["As the players counted it.", "入力された水。", "玩家自己算出的水。"],
  },
  points: {
    name: ["Points", "点数", "分数"],
    explanation: ["As the players counted them.", "入力された点数。", "玩家自己算出的分数。"],
  },
};
