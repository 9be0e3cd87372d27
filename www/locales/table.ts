import type { Abort, ActionType, Ending, EventType } from "../api/types.js";
import { lookUp, type Glossary, type RulesScope } from "./glossary.js";

const ACTIONS: Glossary<ActionType> = {
  discard: ["Discard", "打牌", "打出"],
  riichi: ["Riichi", "リーチ", "立直"],
  "open-riichi": ["Open riichi", "オープンリーチ", "开立直"],
  "fever-riichi": ["Fever riichi", "フィーバーリーチ", "狂热立直"],
  chow: ["Chow", "チー", "吃"],
  "riichi/chow": ["Chii", "チー", "吃"],
  pung: ["Pung", "ポン", "碰"],
  "riichi/pung": ["Pon", "ポン", "碰"],
  "totenko/pung": ["Pon", "ポン", "碰"],
  kong: ["Kong", "カン", "杠"],
  "concealed-kong": ["Concealed kong", "暗槓", "暗杠"],
  "added-kong": ["Added kong", "加槓", "加杠"],
  "hubei/added-kong": ["Added kong", "加槓", "蓄杠"],
  "extend-kong": ["Extend kong", "アンキン・カキン", "续杠"],
  "set-aside": ["Set aside", "抜き", "拔牌"],
  "riichi/set-aside": ["Kita", "北抜き", "拔北"],
  "totenko/set-aside": ["Gari", "ガリ抜き", "拔牌"],
  "hubei/set-aside": ["Set aside", "抜き", "单张杠"],
  pick: ["Pick", "選ぶ", "选牌"],
  win: ["Win", "和了", "和牌"],
  "fujian/win": ["Win", "和了", "胡"],
  "hubei/win": ["Win", "和了", "胡"],
  pass: ["Pass", "パス", "过"],
  abort: ["Nine terminals", "九種九牌", "九种九牌"],
};

const EVENTS: Glossary<EventType> = {
  deal: ["Deal", "配牌", "发牌"],
  draw: ["Draw", "ツモ", "摸牌"],
  replacement: ["Replacement", "補充牌", "补牌"],
  indicator: ["Dora indicator", "ドラ表示牌", "宝牌指示牌"],
  "fujian/indicator": ["Gold turned", "金をめくる", "开金"],
  "hubei/indicator": ["Indicator", "表示牌", "翻牌"],
  pool: ["Turned face up", "公開牌", "翻开的牌"],
  flower: ["Flower", "花牌", "补花"],
  alice: ["Alice", "アリス", "爱丽丝"],
  "fever-share": ["Share of the fever", "フィーバーの持ち分", "狂热分得的牌"],
  reveal: ["Hand shown", "手牌公開", "亮牌"],
  end: ["End of the hand", "終局", "本局结束"],
};

const ENDINGS: Glossary<Ending> = {
  win: ["Win", "和了", "和牌"],
  "fujian/win": ["Win", "和了", "胡牌"],
  "hubei/win": ["Win", "和了", "胡牌"],
  exhaustive: ["Exhaustive draw", "流局", "荒牌流局"],
  "fujian/exhaustive": ["Drawn hand", "流局", "流局"],
  "hubei/exhaustive": ["Drawn hand", "流局", "荒庄"],
  abortive: ["Abortive draw", "途中流局", "途中流局"],
  nagashi: ["Nagashi mangan", "流し満貫", "流局满贯"],
  "totenko/nagashi": ["Nagashi", "流し", "幺九振切"],
  "false-win": ["Chombo", "チョンボ", "错和"],
  "fujian/false-win": ["False win", "錯和", "诈胡"],
  "hubei/false-win": ["False win", "錯和", "诈胡"],
};

const ABORTS: Glossary<Abort> = {
  "nine-terminals": ["Nine terminals", "九種九牌", "九种九牌"],
  "four-winds": ["Four winds", "四風連打", "四风连打"],
  "four-riichi": ["Four riichi", "四家立直", "四家立直"],
  "four-kongs": ["Four kongs", "四槓散了", "四杠散了"],
  "triple-ron": ["Triple ron", "三家和", "三家和了"],
};

/** The name of an action, as on its button. */
export const actionName = (id: ActionType, lang: string, rules?: RulesScope): string =>
  lookUp(ACTIONS, id, lang, rules);

/** The name of a table event's type, which may be that of an action. */
export function eventName(id: EventType | ActionType, lang: string, rules?: RulesScope): string {
  return lookUp(Object.hasOwn(EVENTS, id) ? EVENTS : ACTIONS, id, lang, rules);
}

/** The name of the way that a hand ended. */
export const endingName = (id: Ending, lang: string, rules?: RulesScope): string => lookUp(ENDINGS, id, lang, rules);

/** The name of an abortive draw. */
export const abortName = (id: Abort, lang: string): string => lookUp(ABORTS, id, lang);
