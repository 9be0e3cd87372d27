import type { ErrorCode, LineId, Seat } from "../api/types.js";
import { ERRORS } from "./error-templates.js";
import { PARTICULAR_ERRORS, PLAYER_ERRORS } from "./error-words.js";
import { paramText, type ErrorDetails, type WordingContext } from "./errors.js";
import { GAMES } from "./games/index.js";
import { entryOf, gather, lookUp, type RulesScope } from "./glossary.js";
import { lineName } from "./lines.js";
import { pickLanguage, say, translator, type Phrase, type Phrases } from "./page/phrases.js";
import { fieldName, fieldNamesOf, PRICE_FIELDS } from "./position.js";
import { faceNames } from "./tile-names.js";

type ErrorFacts = Omit<ErrorDetails, "message">;

const WORDS = {
  sentence: ["{text}.", "{text}。", "{text}。"],
  labelled: ["{label}: {text}", "{label}：{text}", "{label}：{text}"],
  owned: ["{thing} ({seat})", "{seat}の{thing}", "{seat}的{thing}"],
  houseRule: ["House rule “{name}”", "ハウスルール「{name}」", "自定规则“{name}”"],
  place: [" (at character {place})", "（{place}文字目）", "（第{place}个字符）"],
  suggestion: [' Did you mean "{suggestion}"?', "「{suggestion}」ではありませんか？", "是否想写“{suggestion}”？"],
} as const satisfies Phrases;

/** Paths whose parts, taken one by one, would not say what they mean. */
const PATHS: Phrases = {
  "fever.tsumo": ["Fever self-draws", "フィーバーのツモ回数", "狂热自摸次数"],
  "fever.dealIns": ["Fever deal-ins", "フィーバーの放銃回数", "狂热放铳次数"],
  options: ["House rules", "ハウスルール", "自定规则"],
  rules: ["Rules", "ルール", "规则"],
};

const OPTION_LINES = /* @__PURE__ */ gather(GAMES, ({ optionLines }) => optionLines);

const SEATS = ["east", "south", "west", "north"];
const NUMBERS = ["count", "limit", "expected", "min", "max", "step", "amount", "minimum"];
/** Fields whose value is a line, picked by a button and not typed. */
const CHOSEN_LINES = ["way", "pattern"];
/** Errors whose sentence already names the field, and so takes no label. */
const UNLABELLED: ErrorCode[] = ["caps-out-of-order", "no-such-win", "unknown-field", "unknown-option"];

/** What the page calls the thing at a path such as `others.east.melds`; nothing if it has no word for it. */
function labelOf(path: string[], { lang, rules, optionNames }: WordingContext): string {
  const t = translator(WORDS, lang);
  const [first, option] = path;
  // An embed has no names for options, and quotes what its writer typed.
  if (first === "options" && option)
    return entryOf(optionNames, option, rules)
      ? lookUp(optionNames, option, lang, rules)
      : t("houseRule", { name: option });
  const seat = path.find((name) => SEATS.includes(name));
  const names = path.slice(first === "others" && path.length > 2 ? 1 : 0).filter((name) => name !== seat);
  const fields = { ...PRICE_FIELDS, ...fieldNamesOf(rules), ...PATHS };
  // `flags` gets no label, since the sentence names the flag itself.
  const known = [names.join("."), ...names.toReversed()].find(
    (name) => name !== "flags" && entryOf(fields, name, rules),
  );
  const thing = known && lookUp(fields, known, lang, rules);
  const owner = seat && fieldName(seat as Seat, lang);
  return thing && owner ? t("owned", { thing, seat: owner }) : (thing ?? owner ?? "");
}

function valueOf(
  { code, field = "" }: ErrorFacts,
  name: string,
  value: string,
  context: WordingContext,
): string | number {
  const { lang, rules } = context;
  if (NUMBERS.includes(name)) return Number(value);
  if (name === "name" && CHOSEN_LINES.includes(field)) return lineName(value as LineId, lang, rules);
  switch (name) {
    case "meld":
      return faceNames(
        [...value.matchAll(/(\d+)([a-z])/g)].flatMap(([, ranks = "", suit = ""]) =>
          [...ranks].map((rank) => rank + suit),
        ),
        lang,
      );
    case "short":
      return new Intl.ListFormat(lang).format(value.split(", ").map((seat) => fieldName(seat as Seat, lang)));
    case "lower":
    case "higher":
      return lineName(entryOf(OPTION_LINES, value, rules) ?? (value as LineId), lang, rules);
    default:
      return paramText(code, name, value, context);
  }
}

function phraseFor({ code, params }: ErrorFacts, path: string[], rules?: RulesScope): Phrase {
  const detail = params.short ? "short" : (params.reason ?? path.at(-1));
  const words = PARTICULAR_ERRORS[`${code}/${detail}`] ?? entryOf(PLAYER_ERRORS, code, rules) ?? code;
  return typeof words === "string" ? [words, ...(entryOf(ERRORS, code, rules) ?? [words, words])] : words;
}

/**
 * An error for a player, who sees tiles and labels and none of the engine's ids. Only what somebody typed is quoted.
 * The options' names are passed in, so that an embed can leave them out.
 */
export function playerMessage(
  error: ErrorFacts,
  lang: string,
  rules?: RulesScope,
  optionNames: Partial<Phrases> = {},
): string {
  const { code, field = "", params, offset } = error;
  const context = { lang: pickLanguage(lang), rules, optionNames };
  const t = translator(WORDS, context.lang);
  const path = field.split(/[.[\]]/).filter(Boolean);
  const values = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, valueOf(error, name, value, context)]),
  );
  const text =
    say(phraseFor(error, path, rules), context.lang, values) +
    (offset === undefined ? "" : t("place", { place: offset + 1 }));
  const label = UNLABELLED.includes(code) ? "" : labelOf(path, context);
  const whole = label ? t("labelled", { label, text }) : text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return t("sentence", { text: whole }) + (params.suggestion ? t("suggestion", values) : "");
}
