import type { Family, PresetId } from "../api/types.js";
import { GAMES } from "./games/index.js";
import { column, gather, lookUp } from "./glossary.js";
import type { Phrase } from "./page/phrases.js";

const FAMILIES = /* @__PURE__ */ column<{ name: Phrase }, "name">(GAMES, "name");
const PRESETS = /* @__PURE__ */ gather(GAMES, ({ presets }) => presets);

/** The name of a family of games. */
export const familyName = (id: Family, lang: string): string => lookUp(FAMILIES, id, lang);

/** The name of a preset. */
export const presetName = (id: PresetId, lang: string): string => lookUp(PRESETS, id, lang);
