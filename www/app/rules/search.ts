import type { Ruleset } from "../../api/index.js";
import { entryOf } from "../../locales/glossary.js";
import { LANGUAGES, optionGroupName } from "../../locales/index.js";
import { NICKNAMES, TERMS } from "../../locales/options/synonyms.js";
import { optionWords } from "./naming.js";
import type { Option } from "./options.js";

/** Evens out case, width, and hiragana against katakana. */
function folded(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/** All that an option is known by. Players borrow each other's terms, so every language counts. */
function wordsFor(ruleset: Ruleset, { id, item, group, choices = [] }: Option): string {
  const said = LANGUAGES.flatMap((lang) => {
    const words = optionWords(ruleset, lang);
    const named = choices.filter((choice) => typeof choice === "string").map((choice) => words.choice(id, choice));
    return [words.name(id), words.description(id), optionGroupName(group, lang), ...named];
  }).join(" ");
  const synonyms = TERMS.flatMap(([term, others]) => (said.includes(term) ? others : []));
  return folded([id, item, said, entryOf(NICKNAMES, id, ruleset), ...synonyms].join(" "));
}

/** The options that mention every word of a query. */
export function search(ruleset: Ruleset, query: string): Option[] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  if (wanted.length === 0) return ruleset.options;
  return ruleset.options.filter((option) => {
    const text = wordsFor(ruleset, option);
    return wanted.every((word) => text.includes(word));
  });
}
