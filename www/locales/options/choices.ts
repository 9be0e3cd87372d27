import type { Family, OptionId } from "../../api/types.js";
import { GAME_OPTIONS } from "../games/index.js";
import { same } from "../games/shared/choices.js";
import type { OptionWords } from "../games/shared/types.js";
import { entryOf, gather, type RulesScope } from "../glossary.js";
import { pickLanguage, say, type Phrase } from "../page/phrases.js";

const ON: Phrase = ["On", "あり", "开"];
const OFF: Phrase = ["Off", "なし", "关"];

const OPTIONS = /* @__PURE__ */ gather<typeof GAME_OPTIONS, Partial<OptionWords>>(
  GAME_OPTIONS,
  ({ options }) => options,
);

/** The name of one value of an option. */
export function choiceName(id: OptionId, value: boolean | number | string, lang: string, rules?: RulesScope): string {
  const language = pickLanguage(lang);
  if (typeof value === "boolean") return say(value ? ON : OFF, language);
  const named = (family: Family | undefined): Phrase | undefined => {
    const choices = entryOf(OPTIONS, id, { family })?.choices ?? {};
    return entryOf(choices, String(value)) ?? (typeof value === "number" ? choices.number : undefined);
  };
  // Games may give one option other choices, so without rules the word can be that of any game.
  const families = rules || typeof value === "number" ? [] : (Object.keys(GAME_OPTIONS) as Family[]);
  const phrase = named(rules?.family) ?? families.map(named).find(Boolean);
  return say(phrase ?? same("{value}"), language, { value });
}
