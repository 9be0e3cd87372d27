import type { Abort, ActionType, Ending, EventType } from "../api/types.js";
import { GAMES } from "./games/index.js";
import { gather, lookUp, type RulesScope } from "./glossary.js";
import type { Phrase } from "./page/phrases.js";

const COMMON_ACTIONS: Partial<Record<ActionType, Phrase>> = {
  discard: ["Discard", "打牌", "打出"],
  chow: ["Chow", "チー", "吃"],
  pung: ["Pung", "ポン", "碰"],
  kong: ["Kong", "カン", "杠"],
  "concealed-kong": ["Concealed kong", "暗槓", "暗杠"],
  "added-kong": ["Added kong", "加槓", "加杠"],
  "set-aside": ["Set aside", "抜き", "拔牌"],
  pass: ["Pass", "パス", "过"],
};

const COMMON_EVENTS: Partial<Record<EventType, Phrase>> = {
  deal: ["Deal", "配牌", "发牌"],
  draw: ["Draw", "ツモ", "摸牌"],
  replacement: ["Replacement", "補充牌", "补牌"],
  reveal: ["Hand shown", "手牌公開", "亮牌"],
  end: ["End of the hand", "終局", "本局结束"],
};

const ACTIONS = /* @__PURE__ */ gather(GAMES, ({ actions }) => actions, COMMON_ACTIONS);
const EVENTS = /* @__PURE__ */ gather(GAMES, ({ events }) => events, COMMON_EVENTS);
const ENDINGS = /* @__PURE__ */ gather(GAMES, ({ endings }) => endings);
const ABORTS = /* @__PURE__ */ gather(GAMES, ({ aborts }) => aborts);
const WILDS = /* @__PURE__ */ gather(GAMES, ({ wild }) => ({ wild }));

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

/** What the players call a wild tile. */
export const wildName = (lang: string, rules: RulesScope): string => lookUp(WILDS, "wild", lang, rules);
