// What an element's attributes ask us to draw. Only their form is read here, with no engine.
import { SHOWS, words } from "../app/embed/attributes.js";
import { figureFrom, type Figure } from "../app/embed/figure.js";
import { pickLanguage, type Language } from "../locales/page/phrases.js";
import type { Settings } from "./settings.js";

export interface Request {
  figure: Figure;
  /** Whether it stands in a sentence. */
  inline: boolean;
  theme: "light" | "dark" | "auto";
  lang: Language;
  /** The first attribute whose value is none of its few choices. */
  wrongChoice: Record<"name" | "value" | "choices", string> | undefined;
}

export function readRequest({ attributes }: Settings): Request {
  let wrongChoice: Request["wrongChoice"];
  function choice<Value extends string>(name: string, choices: readonly Value[]): Value | undefined {
    const value = words(attributes[name] ?? "")
      .join(" ")
      .toLowerCase();
    const chosen = choices.find((known) => known === value);
    if (value && !chosen) wrongChoice ??= { name, value, choices: choices.join(", ") };
    return chosen;
  }

  const figure = figureFrom(attributes, choice("show", SHOWS) ?? "tiles");
  const needsRoom = figure.caption || figure.pattern || figure.position.others || figure.scores;
  const display = choice("display", ["inline", "figure"]) ?? (needsRoom ? "figure" : "inline");
  const theme = choice("theme", ["light", "dark", "auto"]) ?? "light";
  const inline = figure.show === "tiles" && display === "inline";
  return { figure, inline, theme, lang: pickLanguage(attributes.lang), wrongChoice };
}
