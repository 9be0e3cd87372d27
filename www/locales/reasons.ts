import type { Reason } from "../api/types.js";
import { entryOf, type Glossary, type RulesScope, type Translations } from "./glossary.js";
import { pickLanguage, say } from "./page/phrases.js";

const REASONS: Glossary<Reason, Translations> = {
  incomplete: ["和了の形になっていません。", "牌型未成。"],
  "short-hand": ["枚数が足りないため、点数を計算できません。", "张数不足，无法计分。"],
  "no-yaku": ["役がありません。", "无役。"],
  furiten: ["フリテンのため、ロンできません。", "振听，不能荣和。"],
  "below-minimum": ["縛りの翻数に足りません。", "未达到番缚。"],
  "hubei/below-minimum": ["縛りの点数に足りません。", "不够起胡。"],
  "four-kongs-draw": ["4つ目の槓で流局になります。", "第四个杠导致流局。"],
  "concealed-kong": ["この手では暗槓を槍槓できません。", "这手牌不能抢暗杠。"],
  "rival-fever": ["他家のフィーバー中は和了できません。", "他家狂热期间不能和牌。"],
  "gari-in-hand": ["ガリは、それが必須の役満でしか手牌に使えません。", "拔牌只能用在必须含有它的役满里。"],
  "unclaimable-tile": ["捨てられた頼子やガリでは和了できません。", "不能胡别人打出的赖子或杠牌。"],
  "fujian/unclaimable-tile": ["捨てられた金では和了できません。", "不能胡别人打出的金。"],
  "no-opening-wins": ["このルールには天和も搶金もありません。", "本规则没有天胡和抢金。"],
  "own-gold-discard": ["金を捨てた人はロンできません。", "打出过金，不能平胡。"],
  "locked-round": ["この一巡は誰もロンできません。", "这一圈只能自摸。"],
  "gold-holder": ["金の枚数が多く、この和了方はできません。", "手中的金太多，不能这样胡。"],
  "three-golds-restrict": ["金が3枚あるときは三金倒か游金でしか和了できません。", "手持三金时只能三金倒或游金。"],
  committed: ["金を捨てた後は双游か三游でしか和了できません。", "打出金之后只能双游或三游。"],
  "not-open": ["一度も鳴いていない手は和了できません。", "没有开口，不能胡牌。"],
  "dead-tile": ["手牌にガリが残っています。", "手里还有必须杠出的牌。"],
  "no-258-pair": ["雀頭は数牌の2・5・8でなければなりません。", "必须用二五八做将。"],
  "too-many-wilds": ["頼子が使える枚数を超えています。", "赖子超过了允许的张数。"],
};

/** Why a hand does not win, as a sentence. It takes the `NoWin` that `score` returns. */
export function reasonMessage(
  { reason, message }: { reason: Reason; message: string },
  lang: string,
  rules?: RulesScope,
): string {
  const translations = entryOf(REASONS, reason, rules);
  return translations ? say([message, ...translations], pickLanguage(lang)) : message;
}
