// What an element's attributes ask us to draw.
import type { PresetId } from "../api/index.js";
import { fieldsFrom, SHOWS, words, type Show } from "../app/embed/attributes.js";
import type { Input } from "../app/model/input.js";
import { EMBEDDED } from "../locales/page/embed.js";
import { pickLanguage, translator, type Language } from "../locales/page/phrases.js";
import type { Settings } from "./settings.js";

const DEFAULT_RULES = "tenhou";

export interface Request {
  show: Show;
  figure: boolean;
  theme: "light" | "dark" | "auto";
  lang: Language;
  caption: string | undefined;
  /** The presets that the writer named, which may be none. */
  presets: PresetId[];
  /** Not yet checked: the engine judges it. */
  input: Input;
  /** What is wrong with the attributes that the engine never sees, in the reader's language. */
  fault: string | undefined;
}

export function readRequest({ attributes, misspelt }: Settings): Request {
  const lang = pickLanguage(attributes.lang);
  const t = translator(EMBEDDED, lang);
  let fault = misspelt && t("misspelt", misspelt);

  function choice<Value extends string>(name: string, choices: readonly Value[]): Value | undefined {
    const value = words(attributes[name] ?? "")
      .join(" ")
      .toLowerCase();
    const chosen = choices.find((known) => known === value);
    if (value && !chosen) fault ??= t("unknownChoice", { name, value, choices: choices.join(", ") });
    return chosen;
  }

  const { caption } = attributes;
  const show = choice("show", SHOWS) ?? "tiles";
  const display = choice("display", ["inline", "figure"]) ?? (caption ? "figure" : "inline");
  const theme = choice("theme", ["light", "dark", "auto"]) ?? "light";
  const presets = words(attributes.rules?.toLowerCase() ?? "") as PresetId[];
  if (presets.length > 1 && show !== "compare") fault ??= t("severalRules");
  const input = { hand: "", by: "ron", ...fieldsFrom(attributes), rules: presets[0] ?? DEFAULT_RULES } as Input;
  return { show, figure: show !== "tiles" || display === "figure", theme, lang, caption, presets, input, fault };
}
