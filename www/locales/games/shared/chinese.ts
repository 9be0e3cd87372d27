// The words that several Chinese games share.
import type { Phrase, Phrases } from "../../page/phrases.js";
import type { ErrorWords, LineWords, UnitWords } from "./types.js";

export const CHINESE_LINES = {
  "direct-kong": {
    name: ["Open kong", "明槓", "明杠"],
    explanation: ["A kong made on a discard.", "捨て牌を鳴いた槓。", "杠别家打出的牌。"],
  },
  "concealed-kong": {
    name: ["Concealed kong", "暗槓", "暗杠"],
    explanation: ["Four alike, all drawn.", "自力でそろえた4枚の槓。", "自己摸齐的四张。"],
  },
  "self-draw": {
    name: ["Self-draw", "ツモ", "自摸"],
    explanation: ["Drew the winning tile.", "自分で和了牌を引いた。", "自己摸到胡的牌。"],
  },
} satisfies Record<string, LineWords>;

export const CHINESE_FIELDS = {
  ron: ["On a discard", "ロン", "点炮"],
  tsumo: ["Self-draw", "ツモ", "自摸"],
  win: ["Winning tile", "和了牌", "胡的牌"],
  by: ["Won by", "和了方法", "胡牌方式"],
  discards: ["Discards", "捨て牌", "打出的牌"],
  repeats: ["Dealer repeats", "連荘数", "连庄"],
} satisfies Phrases;

export const CHINESE_REPEATS: Phrase = ["{count} {count|repeat|repeats}", "{count}連荘", "连{count}庄"];

export const CHINESE_ENDINGS = {
  win: ["Win", "和了", "胡牌"],
  "false-win": ["False win", "錯和", "诈胡"],
} satisfies Phrases;

export const CHINESE_UNITS = {
  points: { name: ["Points", "点", "分"], amount: ["{value} {value|point|points}", "{value}点", "{value}分"] },
} satisfies Record<string, UnitWords>;

export const NEEDS_DEALER: ErrorWords = {
  message: ["「{name}」では、ここは親（東家）でなければなりません", "“{name}”要求此处为庄家（东家）"],
  player: "for “{name}” this must be East, the dealer",
};
