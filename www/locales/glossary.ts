import type { Family, PresetId } from "../api/types.js";
import { pickLanguage, say, type Phrase } from "./page/phrases.js";

/** The rules that a word is wanted for. What `ruleset()` returns will do. */
export interface RulesScope {
  id?: PresetId;
  family?: Family;
}

/** Entries by id. A key of the form `family/id` or `preset/id` holds the entry for those rules. */
export type Glossary<Entry = Phrase> = Readonly<Partial<Record<string, Entry>>>;

/** Japanese and Chinese, for a sentence whose English comes from the engine. */
export type Translations = readonly [ja: string, zhHans: string];

/**
 * One glossary from a table of each game. A game's entry answers for its own family. For any other rules, or none, the
 * `common` entry answers, or else that of the first game that has one.
 */
export function gather<Games extends Record<Family, unknown>, Entry>(
  games: Games,
  tableOf: (game: Games[Family]) => Glossary<Entry> | undefined,
  common: Glossary<NoInfer<Entry>> = {},
): Glossary<Entry> {
  const glossary: Partial<Record<string, Entry>> = { ...common };
  for (const family of Object.keys(games) as Family[]) {
    for (const [key, entry] of Object.entries(tableOf(games[family]) ?? {})) {
      if (entry === undefined) continue;
      glossary[key] ??= entry;
      if (!key.includes("/")) glossary[`${family}/${key}`] = entry;
    }
  }
  return glossary;
}

/** One part of each entry of a table, such as the names of its lines. */
export const column = <Entry, Part extends keyof Entry>(table: Glossary<Entry>, part: Part): Glossary<Entry[Part]> =>
  Object.fromEntries(Object.entries(table).map(([key, entry]) => [key, entry?.[part]]));

/** The entry of the preset, or else of its family, or else the one for any rules. */
export function entryOf<Entry>(glossary: Glossary<Entry>, id: string, rules?: RulesScope): Entry | undefined {
  const key = [`${rules?.id}/${id}`, `${rules?.family}/${id}`, id].find((candidate) =>
    Object.hasOwn(glossary, candidate),
  );
  return key === undefined ? undefined : glossary[key];
}

/** An id in words, or the id itself if the glossary lacks it. */
export function lookUp(glossary: Glossary, id: string, lang: string, rules?: RulesScope): string {
  const phrase = entryOf(glossary, id, rules);
  return phrase ? say(phrase, pickLanguage(lang)) : id;
}
