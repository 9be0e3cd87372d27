import type { ActionType, Ending, ErrorCode, Flag, LineId, Reason, Seat, Wait } from "../api/types.js";
import { ERRORS } from "./error-templates.js";
import { entryOf, lookUp, type RulesScope } from "./glossary.js";
import { lineName } from "./lines.js";
import { pickLanguage, say, type Language, type Phrase, type Phrases } from "./page/phrases.js";
import { fieldName, fieldNamesOf, flagName, PRICE_FIELDS, waitName } from "./position.js";
import { reasonMessage } from "./reasons.js";
import { actionName, endingName } from "./table.js";
import { faceName } from "./tile-names.js";

/** What a translation needs of a `MahjongError`. */
export interface ErrorDetails {
  code: ErrorCode;
  field?: string | undefined;
  params: Readonly<Record<string, string>>;
  offset?: number | undefined;
  message: string;
}

/** The language and the rules that an error is worded for. */
export interface WordingContext {
  lang: Language;
  rules: RulesScope | undefined;
  optionNames: Partial<Phrases>;
}

const LABELS = {
  flags: ["", "状況", "情况"],
  options: ["", "ハウスルール", "自定规则"],
  rules: ["", "ルール", "规则"],
} as const satisfies Record<string, Phrase>;

/** A path such as `others.east.melds` in words. A name that only programmers use stays as it is. */
function fieldLabel(path: string, { lang, rules, optionNames }: WordingContext): string {
  const fields = { ...PRICE_FIELDS, ...fieldNamesOf(rules), ...LABELS };
  const names = path.split(".");
  const glossary = names[0] === "options" ? { ...optionNames, ...LABELS } : fields;
  const shown = names.length > 1 && (names[0] === "others" || names[0] === "options") ? names.slice(1) : names;
  return shown.map((name) => lookUp(glossary, name, lang, rules)).join(say([" ", "の", "的"], lang));
}

/** An action such as `discard 5m` in words. */
const actionText = (text: string, lang: Language, rules?: RulesScope): string =>
  text.replace(/^[a-z-]+/, (type) => actionName(type as ActionType, lang, rules));

/** The name of a flag, or of a line that is a way of winning. Errors put either in the same parameter. */
function circumstanceName(id: string, { lang, rules }: WordingContext): string {
  const name = flagName(id as Flag, lang, rules);
  return name === id ? lineName(id as LineId, lang, rules) : name;
}

/** One of an error's `params` in words. */
export function paramText(code: ErrorCode, name: string, value: string, context: WordingContext): string {
  const { lang, rules, optionNames } = context;
  switch (name) {
    case "tile":
    case "role":
      return faceName(value, lang);
    case "seat":
      return fieldName(value as Seat, lang);
    case "other":
      return code === "field-conflict" ? fieldLabel(value, context) : circumstanceName(value, context);
    case "flag":
      return circumstanceName(value, context);
    case "name":
      // In every other error, `name` is text that the user typed.
      return code === "needs-dealer" ? circumstanceName(value, context) : value;
    case "wait":
      return waitName(value as Wait, lang);
    case "option":
    case "lower":
    case "higher":
      return lookUp(optionNames, value, lang, rules);
    case "ending":
      return endingName(value as Ending, lang, rules);
    case "reason":
      return reasonMessage({ reason: value as Reason, message: value }, lang, rules).replace(/。$/, "");
    case "action":
    case "legal":
      return value
        .split(", ")
        .map((action) => actionText(action, lang, rules))
        .join("、");
    default:
      return value;
  }
}

/** An error as a sentence for a programmer: in English, the engine's own. The page says `playerMessage` instead. */
export function errorMessage(
  { code, field, params, offset, message }: ErrorDetails,
  lang: string,
  rules?: RulesScope,
  optionNames: Partial<Phrases> = {},
): string {
  const language = pickLanguage(lang);
  const templates = entryOf(ERRORS, code, rules);
  if (language === "en" || !templates) return message;
  const context = { lang: language, rules, optionNames };
  const values = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, paramText(code, name, value, context)]),
  );
  return [
    field ? `${fieldLabel(field, context)}：` : "",
    say(["", ...templates], language, values),
    offset === undefined ? "" : say(["", "（{place}文字目）", "（第{place}个字符）"], language, { place: offset + 1 }),
    "。",
    values.suggestion
      ? say(["", "「{suggestion}」ではありませんか？", "是否想写“{suggestion}”？"], language, values)
      : "",
  ].join("");
}
