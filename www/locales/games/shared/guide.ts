// What a game's guide has to provide.
import type { PresetId, PresetOptions } from "../../../api/types.js";
import type { Phrase } from "../../page/phrases.js";

/** A preset, with the value that each of its options has. */
export type ChosenRules<P extends PresetId> = P extends PresetId
  ? { id: P; players: number } & { [Id in keyof PresetOptions[P]]-?: NonNullable<PresetOptions[P][Id]> }
  : never;

export const CHAPTERS = ["play", "win", "pay", "differences"] as const;

/**
 * The paragraphs of each chapter; `false` stands for one that these rules do without. In a paragraph `{minimum}` is the
 * value of that option, `[[123m]]` is drawn as tiles, and `**this**` is a term that is being introduced.
 */
export type GuideText = Record<(typeof CHAPTERS)[number], (Phrase | false)[]>;

export type GameGuide<P extends PresetId> = (rules: ChosenRules<P>) => GuideText;

/** Sentences as one paragraph, without those that do not apply. */
export function joined(...sentences: (Phrase | false)[]): Phrase {
  const kept = sentences.filter((sentence) => sentence !== false);
  return [kept.map(([en]) => en).join(" "), kept.map(([, ja]) => ja).join(""), kept.map(([, , zh]) => zh).join("")];
}
