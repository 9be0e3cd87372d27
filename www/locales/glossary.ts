import type { Family, PresetId } from "../api/types.js";
import { pickLanguage, say, type Phrase } from "./page/phrases.js";

/** The rules that a word is wanted for. What `ruleset()` returns will do. */
export interface RulesScope {
  id?: PresetId;
  family?: Family;
}

/** An entry for every id. Where a family or preset means something else by one, `family/id` or `preset/id` overrides it. */
export type Glossary<Id extends string, Entry = Phrase> = Readonly<
  Record<Id, Entry> & Partial<Record<`${Family | PresetId}/${Id}`, Entry>>
>;

/** Japanese and Chinese, for a sentence whose English comes from the engine. */
export type Translations = readonly [ja: string, zhHans: string];

export function entryOf<Entry>(
  glossary: Readonly<Partial<Record<string, Entry>>>,
  id: string,
  rules?: RulesScope,
): Entry | undefined {
  const key = [`${rules?.id}/${id}`, `${rules?.family}/${id}`, id].find((candidate) =>
    Object.hasOwn(glossary, candidate),
  );
  return key === undefined ? undefined : glossary[key];
}

/** An id in words, or the id itself if the glossary lacks it. */
export function lookUp(
  glossary: Readonly<Partial<Record<string, Phrase>>>,
  id: string,
  lang: string,
  rules?: RulesScope,
): string {
  const phrase = entryOf(glossary, id, rules);
  return phrase ? say(phrase, pickLanguage(lang)) : id;
}
