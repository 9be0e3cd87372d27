import type { Reason } from "../api/types.js";
import { GAMES } from "./games/index.js";
import type { CommonReason } from "./games/shared/types.js";
import { entryOf, gather, type RulesScope, type Translations } from "./glossary.js";
import { pickLanguage, say } from "./page/phrases.js";

const COMMON: Record<CommonReason, Translations> & Partial<Record<Reason, Translations>> = {
  incomplete: ["和了の形になっていません。", "牌型未成。"],
  "short-hand": ["枚数が足りないため、点数を計算できません。", "张数不足，无法计分。"],
  // The first game that has this reason speaks only of its gold.
  "unclaimable-tile": ["捨てられた頼子やガリでは和了できません。", "不能胡别人打出的赖子或杠牌。"],
};

const REASONS = /* @__PURE__ */ gather(GAMES, ({ reasons }) => reasons, COMMON);

/** Why a hand does not win, as a sentence. It takes the `NoWin` that `score` returns. */
export function reasonMessage(
  { reason, message }: { reason: Reason; message: string },
  lang: string,
  rules?: RulesScope,
): string {
  const translations = entryOf(REASONS, reason, rules);
  return translations ? say([message, ...translations], pickLanguage(lang)) : message;
}
