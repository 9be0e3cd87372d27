import type { Ruleset } from "../../api/index.js";
import { entryOf } from "../../locales/glossary.js";
import { LANGUAGES, optionGroupName } from "../../locales/index.js";
import { NICKNAMES, TERMS } from "../../locales/options/synonyms.js";
import { mentions } from "../model/words.js";
import { optionWords } from "./naming.js";
import type { Option } from "./options.js";

/** All that an option is known by. Players borrow each other's terms, so every language counts. */
function wordsFor(ruleset: Ruleset, { id, item, group, choices = [] }: Option): string {
  const said = LANGUAGES.flatMap((lang) => {
    const words = optionWords(ruleset, lang);
    const named = choices.filter((choice) => typeof choice === "string").map((choice) => words.choice(id, choice));
    return [words.name(id), words.description(id), optionGroupName(group, lang), ...named];
  }).join(" ");
  const synonyms = TERMS.flatMap(([term, others]) => (said.includes(term) ? others : []));
  return [id, item, said, entryOf(NICKNAMES, id, ruleset), ...synonyms].join(" ");
}

/** The options that mention every word of a query. */
export function search(ruleset: Ruleset, query: string): Option[] {
  if (!query.trim()) return ruleset.options;
  return ruleset.options.filter((option) => mentions(wordsFor(ruleset, option), query));
}
