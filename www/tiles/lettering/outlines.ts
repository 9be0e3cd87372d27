import type { Language } from "../../locales/page/phrases.js";

/** Each character's advance, and its outline from the start of its baseline, in hundredths of an em. */
export type Outlines = Readonly<Record<string, readonly [advance: number, path: string]>>;

/** The outlines of Japanese, and those of Chinese where they differ. They are large, so they are handed in. */
export type HanOutlines = Partial<Record<Language, Outlines>>;
