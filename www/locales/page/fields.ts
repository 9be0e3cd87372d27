import type { Phrase, Phrases } from "./phrases.js";

/** What the parts of a position are called, unless a family has a word of its own. */
export const FIELDS = {
  east: ["East", "東家", "东家"],
  south: ["South", "南家", "南家"],
  west: ["West", "西家", "西家"],
  north: ["North", "北家", "北家"],
  ron: ["Ron", "ロン", "荣和"],
  tsumo: ["Tsumo", "ツモ", "自摸"],
  hand: ["Hand", "手牌", "手牌"],
  win: ["Winning tile", "和了牌", "和牌张"],
  melds: ["Melds", "副露", "副露"],
  indicators: ["Dora indicators", "ドラ表示牌", "宝牌指示牌"],
  uraIndicators: ["Ura indicators", "裏ドラ表示牌", "里宝牌指示牌"],
  setAside: ["Set aside", "抜きドラ", "拔北"],
  discards: ["Discards", "捨て牌", "牌河"],
  alice: ["Alice", "アリス", "爱丽丝"],
  pool: ["Face-up pool", "公開牌", "公开牌"],
  others: ["Opponents", "他家", "其他玩家"],
  by: ["Won by", "和了方法", "和牌方式"],
  seat: ["Your seat", "自風", "座位"],
  from: ["Dealt in", "放銃者", "放铳者"],
  round: ["Round wind", "場風", "场风"],
  flags: ["Also true", "付帯状況", "其他情况"],
  repeats: ["Honba", "本場", "本场"],
  sticks: ["Riichi sticks", "供託", "立直棒"],
  liable: ["Liable player", "責任払い", "包牌者"],
  wait: ["Declared wait", "申告した待ち", "申报的听牌形"],
  winAs: ["Robbed wild stands for", "槍槓した牌の見立て", "被抢的百搭当作"],
  swimmer: ["Swimmer", "游金中の人", "游金者"],
  fever: ["Fever wins", "フィーバーの和了回数", "狂热和牌次数"],
} as const satisfies Phrases;

export type FieldPhrases = Partial<Record<keyof typeof FIELDS, Phrase>>;

const CHINESE_GAMES: FieldPhrases = {
  ron: ["On a discard", "ロン", "点炮"],
  tsumo: ["Self-draw", "ツモ", "自摸"],
  win: ["Winning tile", "和了牌", "胡的牌"],
  by: ["Won by", "和了方法", "胡牌方式"],
  from: ["Dealt in", "放銃者", "点炮者"],
  discards: ["Discards", "捨て牌", "打出的牌"],
  repeats: ["Dealer repeats", "連荘数", "连庄"],
};

export const FAMILY_FIELDS: Record<string, FieldPhrases> = {
  totenko: { setAside: ["Gari", "ガリ", "拔牌"] },
  fujian: { ...CHINESE_GAMES, indicators: ["Gold", "金", "金"], setAside: ["Flowers", "花牌", "花牌"] },
  hubei: {
    ...CHINESE_GAMES,
    indicators: ["Indicator", "表示牌", "翻牌"],
    setAside: ["Set aside", "抜き牌", "杠出的牌"],
    from: ["Dealt in", "放銃者", "放冲者"],
    liable: ["Liable player", "責任払い", "包胡者"],
  },
};
