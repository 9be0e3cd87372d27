import type { Field, Flag, PriceFieldId, Seat, Wait } from "../api/types.js";
import { lookUp, type Glossary, type RulesScope } from "./glossary.js";
import { FAMILY_FIELDS, FIELDS } from "./page/fields.js";

const FLAGS: Glossary<Flag> = {
  riichi: ["Riichi", "立直", "立直"],
  "double-riichi": ["Double riichi", "ダブル立直", "两立直"],
  "open-riichi": ["Open riichi", "オープン立直", "开立直"],
  "fever-riichi": ["Fever riichi", "フィーバー立直", "狂热立直"],
  ippatsu: ["Ippatsu", "一発", "一发"],
  "last-tile": ["Last tile", "海底・河底", "海底／河底"],
  "fujian/last-tile": ["Last tile", "最後の牌", "最后一张"],
  "hubei/last-tile": ["Final round", "海底撈", "海底捞"],
  "after-kong": ["After a kong", "嶺上開花", "岭上开花"],
  "fujian/after-kong": ["After a kong", "嶺上牌", "杠后补牌"],
  "hubei/after-kong": ["On a replacement", "槓上開花", "杠上开花"],
  "after-own-kong": ["After a kong from hand", "暗槓・加槓の嶺上", "暗杠／加杠后岭上"],
  "robbed-kong": ["Robbed kong", "槍槓", "抢杠"],
  "robbed-concealed-kong": ["Robbed concealed kong", "暗槓の槍槓", "抢暗杠"],
  "first-turn": ["First turn", "第一巡", "第一巡"],
  "fujian/first-turn": ["At the opening", "配牌時", "起手"],
  furiten: ["Furiten", "フリテン", "振听"],
  swim: ["Swim", "游金", "游金"],
  "double-swim": ["Double swim", "双游", "双游"],
  "triple-swim": ["Triple swim", "三游", "三游"],
  "robbed-gold": ["Robbed gold", "搶金", "抢金"],
  ready: ["Ready", "聴牌", "听牌"],
};

const WAITS: Glossary<Wait> = {
  "two-sided": ["Two-sided", "両面", "两面"],
  closed: ["Closed", "嵌張", "嵌张"],
  edge: ["Edge", "辺張", "边张"],
  single: ["Single", "単騎", "单骑"],
  "double-pair": ["Double pair", "シャンポン", "双碰"],
};

export const PRICE_FIELDS: Glossary<PriceFieldId> = {
  han: ["Han", "翻", "番"],
  fu: ["Fu", "符", "符"],
  yakuman: ["Yakuman", "役満", "役满"],
  water: ["Water", "水", "水"],
  points: ["Points", "点数", "分数"],
  "totenko/points": ["Points", "点数", "点数"],
  "fuzhou/points": ["Flowers, golds and kongs", "花・金・槓の点数", "花、金、杠的分数"],
  chips: ["Chips", "祝儀", "筹码"],
  way: ["Way of winning", "和了方", "胡法"],
  pattern: ["Special hand", "役", "特殊牌型"],
  bigHands: ["Big hands", "大胡の数", "大胡个数"],
  hard: ["Hard hand", "硬胡", "硬胡"],
  fan: ["Fan on the table", "場に出ている翻", "桌面番数"],
  bare: ["Nothing on the table", "副露も抜き牌もなし", "未开口且未杠"],
  repeats: ["Honba", "本場", "本场"],
  "fujian/repeats": ["Dealer repeats", "連荘数", "连庄"],
  sticks: ["Riichi sticks", "供託", "立直棒"],
  liable: ["Liable player", "責任払い", "包牌者"],
  "hubei/liable": ["Liable player", "責任払い", "包胡者"],
  fever: ["Fever wins", "フィーバーの和了回数", "狂热和牌次数"],
};

/** The name of a field of a position, or of a seat. */
export const fieldName = (id: Field | Seat | keyof typeof FIELDS, lang: string, rules?: RulesScope): string =>
  lookUp({ ...FIELDS, ...FAMILY_FIELDS[rules?.family ?? ""] }, id, lang);

/** The name of a flag. */
export const flagName = (id: Flag, lang: string, rules?: RulesScope): string => lookUp(FLAGS, id, lang, rules);

/** The name of a kind of wait. */
export const waitName = (id: Wait, lang: string): string => lookUp(WAITS, id, lang);

/** The label of a field of `price`. The choices of such a field are line ids. */
export const priceFieldName = (id: PriceFieldId, lang: string, rules?: RulesScope): string =>
  lookUp(PRICE_FIELDS, id, lang, rules);
