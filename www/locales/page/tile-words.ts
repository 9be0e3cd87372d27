/** The words that describe tiles. They stand apart so that a picture needs no other translations. */
const en = {
  ranks: ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
  suits: { m: " characters", p: " circles", s: " bamboo" },
  red: "red ",
  honours: ["East", "South", "West", "North", "White", "Green", "Red"],
  flowers: ["Spring", "Summer", "Autumn", "Winter", "Plum", "Orchid", "Bamboo", "Chrysanthemum"],
  back: "face down",
  marks: { wild: "wild", dead: "dead", "stand-in": "stand-in", dora: "dora" },
  melds: {
    chow: "Chow",
    pung: "Pung",
    kong: "Kong",
    "added-kong": "Added kong",
    "concealed-kong": "Concealed kong",
  } as Record<string, string>,
  win: "Winning tile",
  drawn: "Drawn",
  setAside: "Set aside",
  highlight: "Highlighted",
  turned: "Riichi on",
  comma: ", ",
  colon: ": ",
  stop: ". ",
};

export type TileWords = typeof en;

const ja: TileWords = {
  ranks: ["一", "二", "三", "四", "五", "六", "七", "八", "九"],
  suits: { m: "萬", p: "筒", s: "索" },
  red: "赤",
  honours: ["東", "南", "西", "北", "白", "發", "中"],
  flowers: ["春", "夏", "秋", "冬", "梅", "蘭", "竹", "菊"],
  back: "伏せ牌",
  marks: { wild: "オールマイティ", dead: "ガリ", "stand-in": "代用牌", dora: "ドラ" },
  melds: { chow: "チー", pung: "ポン", kong: "明槓", "added-kong": "加槓", "concealed-kong": "暗槓" },
  win: "和了牌",
  drawn: "ツモ牌",
  setAside: "抜き牌",
  highlight: "強調した牌",
  turned: "立直宣言牌",
  comma: "、",
  colon: "：",
  stop: "。",
};

const zh: TileWords = {
  ranks: ["一", "二", "三", "四", "五", "六", "七", "八", "九"],
  suits: { m: "万", p: "筒", s: "条" },
  red: "赤",
  honours: ["东", "南", "西", "北", "白板", "发财", "红中"],
  flowers: ["春", "夏", "秋", "冬", "梅", "兰", "竹", "菊"],
  back: "暗牌",
  marks: { wild: "百搭", dead: "杠牌", "stand-in": "替身", dora: "宝牌" },
  melds: { chow: "吃", pung: "碰", kong: "明杠", "added-kong": "加杠", "concealed-kong": "暗杠" },
  win: "和牌张",
  drawn: "摸到的牌",
  setAside: "亮出的牌",
  highlight: "标出的牌",
  turned: "立直宣言牌",
  comma: "、",
  colon: "：",
  stop: "。",
};

/** The words for a language tag such as `ja-JP`; English for a language that we lack. */
export function tileWords(lang = "en"): TileWords {
  return /^ja\b/i.test(lang) ? ja : /^zh\b/i.test(lang) ? zh : en;
}
