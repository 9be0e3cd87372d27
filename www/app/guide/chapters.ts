// A game's guide as it reads under the chosen rules.
import type { PresetId, Ruleset } from "../../api/index.js";
import { GAME_GUIDES } from "../../locales/games/guides.js";
import { CHAPTERS, type ChosenRules, type GameGuide } from "../../locales/games/shared/guide.js";
import { say, type Language } from "../../locales/page/phrases.js";

export interface Chapter {
  id: (typeof CHAPTERS)[number];
  paragraphs: string[];
}

export interface Run {
  kind: "text" | "term" | "tiles";
  text: string;
}

/** The chapters that have something to say, with the options' values filled in. */
export function chaptersOf({ id, family, seats, options }: Ruleset, lang: Language): Chapter[] {
  const values = Object.fromEntries(options.map((option) => [option.id, option.value]));
  const chosen = { ...values, id, players: seats.length };
  const text = (GAME_GUIDES[family] as GameGuide<PresetId>)(chosen as ChosenRules<PresetId>);
  return CHAPTERS.map((chapter) => ({
    id: chapter,
    paragraphs: text[chapter].flatMap((phrase) => (phrase && say(phrase, lang, chosen)) || []),
  })).filter(({ paragraphs }) => paragraphs.length > 0);
}

/** A paragraph cut at its marks. */
export function runsOf(paragraph: string): Run[] {
  return paragraph.split(/(\[\[.+?\]\]|\*\*.+?\*\*)/).map((part, at) => {
    if (at % 2 === 0) return { kind: "text", text: part };
    return { kind: part.startsWith("[") ? "tiles" : "term", text: part.slice(2, -2) };
  });
}
