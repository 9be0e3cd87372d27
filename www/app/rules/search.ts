import type { Ruleset } from "../../api/index.js";
import { LANGUAGES, optionGroupName } from "../../locales/index.js";
import { optionWords } from "./naming.js";
import type { Option } from "./options.js";

/** Evens out case, width, and hiragana against katakana. */
function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/** The options that mention every word of a query. Players borrow each other's terms, so every language counts. */
export function search(ruleset: Ruleset, query: string): Option[] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  if (wanted.length === 0) return ruleset.options;
  return ruleset.options.filter(({ id, item, group, choices = [] }) => {
    const said = LANGUAGES.flatMap((lang) => {
      const words = optionWords(ruleset, lang);
      const named = choices.filter((choice) => typeof choice === "string").map((choice) => words.choice(id, choice));
      return [words.name(id), words.description(id), optionGroupName(group, lang), ...named];
    });
    const text = folded([id, item, ...said].join(" "));
    return wanted.every((word) => text.includes(word));
  });
}
