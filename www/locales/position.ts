import type { Field, Flag, PriceFieldId, Seat, Wait } from "../api/types.js";
import { GAMES } from "./games/index.js";
import { gather, lookUp, type Glossary, type RulesScope } from "./glossary.js";
import type { Phrase, Phrases } from "./page/phrases.js";

/** The seats, and the parts of a position that belong to no game. */
const FIELDS = {
  east: ["East", "東家", "东家"],
  south: ["South", "南家", "南家"],
  west: ["West", "西家", "西家"],
  north: ["North", "北家", "北家"],
  hand: ["Hand", "手牌", "手牌"],
  melds: ["Melds", "副露", "副露"],
  others: ["Opponents", "他家", "其他玩家"],
  seat: ["Your seat", "自風", "座位"],
  flags: ["Also true", "付帯状況", "其他情况"],
  // Every game has its own words for these. They are named so only when no rules are given.
  ron: ["Ron", "ロン", "荣和"],
  tsumo: ["Tsumo", "ツモ", "自摸"],
  win: ["Winning tile", "和了牌", "和牌张"],
  by: ["Won by", "和了方法", "和牌方式"],
  from: ["Dealt in", "放銃者", "放铳者"],
} satisfies Phrases;

const FIELD_NAMES = /* @__PURE__ */ gather(GAMES, ({ fields }) => fields, FIELDS);

const FLAGS = /* @__PURE__ */ gather(GAMES, ({ flags }) => flags);

const WAITS: Record<Wait, Phrase> = {
  "two-sided": ["Two-sided", "両面", "两面"],
  closed: ["Closed", "嵌張", "嵌张"],
  edge: ["Edge", "辺張", "边张"],
  single: ["Single", "単騎", "单骑"],
  "double-pair": ["Double pair", "シャンポン", "双碰"],
};

// Without rules, points take the more usual of their two Chinese names.
export const PRICE_FIELDS = /* @__PURE__ */ gather(GAMES, ({ priceFields }) => priceFields, {
  points: ["Points", "点数", "分数"],
});

/** The names of the fields by their plain ids, as one family says them. */
export const fieldNamesOf = (rules?: RulesScope): Glossary =>
  Object.fromEntries(
    Object.keys(FIELD_NAMES)
      .filter((key) => !key.includes("/"))
      .map((id) => [id, FIELD_NAMES[`${rules?.family}/${id}`] ?? FIELD_NAMES[id]]),
  );

/** The name of a field of a position, or of a seat. */
export const fieldName = (id: Field | Seat | keyof typeof FIELDS, lang: string, rules?: RulesScope): string =>
  lookUp(FIELD_NAMES, id, lang, { family: rules?.family });

/** The name of a flag. */
export const flagName = (id: Flag, lang: string, rules?: RulesScope): string => lookUp(FLAGS, id, lang, rules);

/** The name of a kind of wait. */
export const waitName = (id: Wait, lang: string): string => lookUp(WAITS, id, lang);

/** The label of a field of `price`. The choices of such a field are line ids. */
export const priceFieldName = (id: PriceFieldId, lang: string, rules?: RulesScope): string =>
  lookUp(PRICE_FIELDS, id, lang, rules);
