export const LANGUAGES = ["en", "ja", "zh-Hans"] as const;

export type Language = (typeof LANGUAGES)[number];

/** One phrase in each of `LANGUAGES`. `{name}` is filled in; `{count|tile|tiles}` picks a form by number. */
export type Phrase = readonly [en: string, ja: string, zhHans: string];

export type Phrases = Readonly<Record<string, Phrase>>;

export type Translate<Table> = (key: keyof Table, values?: Record<string, string | number>) => string;

/** The first of some language tags that we speak, or English. */
export function pickLanguage(...tags: readonly (string | undefined)[]): Language {
  for (const tag of tags) {
    const primary = tag?.toLowerCase().split(/[-_]/)[0];
    const spoken = LANGUAGES.find((language) => language.split("-")[0] === primary);
    if (spoken) return spoken;
  }
  return "en";
}

export function say(phrase: Phrase, lang: Language, values: Record<string, string | number> = {}): string {
  const text = phrase[LANGUAGES.indexOf(lang)] ?? phrase[0];
  return text.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name: string, one?: string, many?: string) => {
    const value = values[name] ?? "";
    return (value === 1 ? one : many) ?? (typeof value === "number" ? value.toLocaleString(lang) : value);
  });
}

export function translator<Table extends Phrases>(table: Table, lang: Language): Translate<Table> {
  return (key, values) => say(table[key] as Phrase, lang, values);
}
