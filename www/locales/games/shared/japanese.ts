// The words that Riichi and Totenko share.
import type { Translations } from "../../glossary.js";
import type { Phrase, Phrases } from "../../page/phrases.js";
import type { LineWords } from "./types.js";

export const JAPANESE_LINES = {
  "menzen-tsumo": {
    name: ["Menzen tsumo", "門前清自摸和", "门前清自摸和"],
    explanation: ["A self-draw with a closed hand.", "門前でツモ和了。", "门前清时自摸。"],
  },
  riichi: {
    name: ["Riichi", "立直", "立直"],
    explanation: ["Declared ready with a closed hand.", "門前で聴牌を宣言。", "门前清时宣告听牌。"],
  },
  "double-riichi": {
    name: ["Double riichi", "ダブル立直", "两立直"],
    explanation: ["Riichi on the first turn.", "第一巡で立直。", "第一巡立直。"],
  },
  "open-riichi": {
    name: ["Open riichi", "オープン立直", "开立直"],
    explanation: ["Riichi with the wait shown.", "待ちを見せて立直。", "亮出听牌的立直。"],
  },
  ippatsu: {
    name: ["Ippatsu", "一発", "一发"],
    explanation: [
      "Won within a turn of riichi, with no call between.",
      "立直から鳴きのない一巡以内に和了。",
      "立直后无人鸣牌的一巡内和牌。",
    ],
  },
  chankan: {
    name: ["Chankan", "槍槓", "抢杠"],
    explanation: ["Won on a tile being added to a kong.", "他家が槓に加えた牌で和了。", "和别家加杠的牌。"],
  },
  "rinshan-kaihou": {
    name: ["Rinshan kaihou", "嶺上開花", "岭上开花"],
    explanation: ["Won on a kong's replacement tile.", "嶺上牌で和了。", "用岭上牌和牌。"],
  },
  haitei: {
    name: ["Haitei", "海底摸月", "海底捞月"],
    explanation: ["Self-drew the last tile of the wall.", "山の最後の牌でツモ和了。", "自摸牌山的最后一张。"],
  },
  houtei: {
    name: ["Houtei", "河底撈魚", "河底捞鱼"],
    explanation: ["Won on the last discard.", "最後の捨て牌でロン。", "和最后一张舍牌。"],
  },
  pinfu: {
    name: ["Pinfu", "平和", "平和"],
    explanation: [
      "Four runs, a pair of no value and a two-sided wait.",
      "順子4つ、役牌でない雀頭、両面待ち。",
      "四组顺子、非役牌雀头、两面听。",
    ],
  },
  tanyao: {
    name: ["Tanyao", "断么九", "断幺九"],
    explanation: ["Only 2s to 8s.", "2〜8の数牌だけ。", "只有2至8的数牌。"],
  },
  iipeikou: {
    name: ["Iipeikou", "一盃口", "一杯口"],
    explanation: ["Two identical runs.", "同じ順子が2つ。", "两组相同的顺子。"],
  },
  jikaze: {
    name: ["Seat wind", "自風", "自风"],
    explanation: ["A triplet of one's own wind.", "自風の刻子。", "自风的刻子。"],
  },
  bakaze: {
    name: ["Round wind", "場風", "场风"],
    explanation: ["A triplet of the round wind.", "場風の刻子。", "场风的刻子。"],
  },
  haku: {
    name: ["White dragon", "役牌 白", "役牌 白"],
    explanation: ["A triplet of White.", "白の刻子。", "白的刻子。"],
  },
  hatsu: {
    name: ["Green dragon", "役牌 發", "役牌 发"],
    explanation: ["A triplet of Green.", "發の刻子。", "发的刻子。"],
  },
  chun: { name: ["Red dragon", "役牌 中", "役牌 中"], explanation: ["A triplet of Red.", "中の刻子。", "中的刻子。"] },
  chiitoitsu: {
    name: ["Chiitoitsu", "七対子", "七对子"],
    explanation: ["Seven different pairs.", "異なる対子が7つ。", "七个不同的对子。"],
  },
  chanta: {
    name: ["Chanta", "混全帯么九", "混全带幺九"],
    explanation: ["A 1, 9 or honour in every group.", "すべての面子と雀頭に么九牌。", "每组牌都带幺九牌。"],
  },
  ittsu: {
    name: ["Ittsu", "一気通貫", "一气通贯"],
    explanation: ["123, 456 and 789 in one suit.", "同じ色の123・456・789。", "同一花色的123、456、789。"],
  },
  "sanshoku-doukou": {
    name: ["Sanshoku doukou", "三色同刻", "三色同刻"],
    explanation: ["The same triplet in all three suits.", "三色で同じ刻子。", "三种花色的相同刻子。"],
  },
  sankantsu: { name: ["Sankantsu", "三槓子", "三杠子"], explanation: ["Three kongs.", "槓子が3つ。", "三组杠子。"] },
  toitoi: {
    name: ["Toitoi", "対々和", "对对和"],
    explanation: ["Four triplets or kongs.", "刻子か槓子が4つ。", "四组刻子或杠子。"],
  },
  sanankou: {
    name: ["Sanankou", "三暗刻", "三暗刻"],
    explanation: ["Three concealed triplets.", "暗刻が3つ。", "三组暗刻。"],
  },
  shousangen: {
    name: ["Shousangen", "小三元", "小三元"],
    explanation: [
      "Two dragon triplets and a pair of the third.",
      "三元牌の刻子2つと雀頭。",
      "两组三元牌刻子，另一种做雀头。",
    ],
  },
  honroutou: {
    name: ["Honroutou", "混老頭", "混老头"],
    explanation: ["Only 1s, 9s and honours.", "么九牌だけ。", "只有幺九牌。"],
  },
  ryanpeikou: {
    name: ["Ryanpeikou", "二盃口", "二杯口"],
    explanation: ["Two pairs of identical runs.", "一盃口が2組。", "两组一杯口。"],
  },
  junchan: {
    name: ["Junchan", "純全帯么九", "纯全带幺九"],
    explanation: [
      "A 1 or 9 in every group, and no honour.",
      "すべての面子と雀頭に1か9。",
      "每组牌都带1或9，没有字牌。",
    ],
  },
  honitsu: {
    name: ["Honitsu", "混一色", "混一色"],
    explanation: ["One suit and honours.", "一色の数牌と字牌だけ。", "一种花色加字牌。"],
  },
  chinitsu: {
    name: ["Chinitsu", "清一色", "清一色"],
    explanation: ["One suit alone.", "一色の数牌だけ。", "只有一种花色。"],
  },
  dora: {
    name: ["Dora", "ドラ", "宝牌"],
    explanation: [
      "Each tile that follows an indicator. Not a yaku.",
      "表示牌の次の牌。役ではない。",
      "指示牌的下一张，不算役。",
    ],
  },
  "ura-dora": {
    name: ["Ura dora", "裏ドラ", "里宝牌"],
    explanation: [
      "Dora named by the tiles under the indicators, after riichi.",
      "立直したとき、表示牌の下の牌が示すドラ。",
      "立直后，指示牌下方的牌所指的宝牌。",
    ],
  },
  "aka-dora": {
    name: ["Red fives", "赤ドラ", "赤宝牌"],
    explanation: ["Each red five. Not a yaku.", "赤い五。役ではない。", "每张赤五，不算役。"],
  },
  tenhou: {
    name: ["Tenhou", "天和", "天和"],
    explanation: ["The dealer's dealt hand is complete.", "親が配牌で和了。", "庄家起手即和。"],
  },
  chiihou: {
    name: ["Chiihou", "地和", "地和"],
    explanation: ["A non-dealer wins on the first turn.", "子が第一巡で和了。", "闲家第一巡和牌。"],
  },
  daisangen: {
    name: ["Daisangen", "大三元", "大三元"],
    explanation: ["Triplets of all three dragons.", "三元牌すべての刻子。", "三种三元牌的刻子。"],
  },
  suuankou: {
    name: ["Suuankou", "四暗刻", "四暗刻"],
    explanation: ["Four concealed triplets.", "暗刻が4つ。", "四组暗刻。"],
  },
  tsuuiisou: { name: ["Tsuuiisou", "字一色", "字一色"], explanation: ["Only honours.", "字牌だけ。", "只有字牌。"] },
  ryuuiisou: {
    name: ["Ryuuiisou", "緑一色", "绿一色"],
    explanation: [
      "Only the 2, 3, 4, 6 and 8 of bamboo, and Green.",
      "索子の2・3・4・6・8と發だけ。",
      "只有2、3、4、6、8条和发。",
    ],
  },
  chinroutou: {
    name: ["Chinroutou", "清老頭", "清老头"],
    explanation: ["Only 1s and 9s.", "1と9だけ。", "只有1和9。"],
  },
  kokushi: {
    name: ["Kokushi musou", "国士無双", "国士无双"],
    explanation: [
      "One of every 1, 9 and honour, and one more.",
      "么九牌13種すべてと、そのどれか1枚。",
      "十三种幺九牌各一张，再加其中一张。",
    ],
  },
  chuuren: {
    name: ["Chuuren poutou", "九蓮宝燈", "九莲宝灯"],
    explanation: [
      "1112345678999 and one more of the suit.",
      "一色の1112345678999ともう1枚。",
      "同一花色的1112345678999再加一张。",
    ],
  },
  shousuushii: {
    name: ["Shousuushii", "小四喜", "小四喜"],
    explanation: [
      "Three wind triplets and a pair of the fourth.",
      "風牌の刻子3つと雀頭。",
      "三组风牌刻子，另一种做雀头。",
    ],
  },
  daisuushii: {
    name: ["Daisuushii", "大四喜", "大四喜"],
    explanation: ["Triplets of all four winds.", "風牌すべての刻子。", "四种风牌的刻子。"],
  },
  suukantsu: { name: ["Suukantsu", "四槓子", "四杠子"], explanation: ["Four kongs.", "槓子が4つ。", "四组杠子。"] },
  yakuman: {
    name: ["Yakuman", "役満", "役满"],
    explanation: ["A hand of the highest rank.", "最高位の役。", "最高等级的役。"],
  },
  repeats: {
    name: ["Honba", "本場", "本场"],
    explanation: ["For each counter on the table.", "積み棒の数だけ加算。", "按本场数加算。"],
  },
} satisfies Record<string, LineWords>;

export const JAPANESE_FLAGS = {
  riichi: ["Riichi", "立直", "立直"],
  "double-riichi": ["Double riichi", "ダブル立直", "两立直"],
  "open-riichi": ["Open riichi", "オープン立直", "开立直"],
  ippatsu: ["Ippatsu", "一発", "一发"],
  "last-tile": ["Last tile", "海底・河底", "海底／河底"],
  "after-kong": ["After a kong", "嶺上開花", "岭上开花"],
  "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
  "first-turn": ["First turn", "第一巡", "第一巡"],
  furiten: ["Furiten", "フリテン", "振听"],
} satisfies Phrases;

export const JAPANESE_FIELDS = {
  ron: ["Ron", "ロン", "荣和"],
  tsumo: ["Tsumo", "ツモ", "自摸"],
  win: ["Winning tile", "和了牌", "和牌张"],
  by: ["Won by", "和了方法", "和牌方式"],
  from: ["Dealt in", "放銃者", "放铳者"],
  indicators: ["Dora indicators", "ドラ表示牌", "宝牌指示牌"],
  uraIndicators: ["Ura indicators", "裏ドラ表示牌", "里宝牌指示牌"],
  discards: ["Discards", "捨て牌", "牌河"],
  repeats: ["Honba", "本場", "本场"],
  liable: ["Liable player", "責任払い", "包牌者"],
} satisfies Phrases;

export const JAPANESE_REASONS = {
  "no-yaku": ["役がありません。", "无役。"],
  furiten: ["フリテンのため、ロンできません。", "振听，不能荣和。"],
} satisfies Record<string, Translations>;

export const JAPANESE_ERRORS = {
  "too-many/uraIndicators": [
    "there are {count} tiles here, but only {limit} can be turned, one under each dora indicator",
    "{count}枚ありますが、ドラ表示牌1枚につき1枚なので{limit}枚までです",
    "现有{count}张，但每张宝牌指示牌下只有一张，最多{limit}张",
  ],
  "no-such-win/no-yaku": [
    "a hand counted this way has no yaku, so it cannot win",
    "この数え方では役がなく、和了できません",
    "这样算出的牌无役，不能和",
  ],
} satisfies Phrases;

export const JAPANESE_ACTIONS = {
  riichi: ["Riichi", "リーチ", "立直"],
  "open-riichi": ["Open riichi", "オープンリーチ", "开立直"],
  pung: ["Pon", "ポン", "碰"],
  win: ["Win", "和了", "和牌"],
} satisfies Phrases;

export const JAPANESE_REPEATS: Phrase = ["{count} honba", "{count}本場", "{count}本场"];

export const JAPANESE_CHIPS = {
  name: ["Chips", "祝儀", "筹码"],
  amount: ["{value} {value|chip|chips}", "祝儀{value}枚", "{value}枚筹码"],
} satisfies Phrases;

export const JAPANESE_ENDINGS = {
  win: ["Win", "和了", "和牌"],
  exhaustive: ["Exhaustive draw", "流局", "荒牌流局"],
  "false-win": ["Chombo", "チョンボ", "错和"],
} satisfies Phrases;
