import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options.js";

export const WORDS: GameWords<"hong-kong", Preset> = {
  name: ["Hong Kong", "香港麻雀", "香港麻雀"],
  primer: [
    "Patterns are worth fan, which are added up, and a hand usually needs three. A flush or all pungs is the usual way. The discarder pays alone, and a self-draw pays half as much again.",
    "役の翻数を合計し、ふつう3翻から和了できます。混一色か対々和を狙うのが基本です。ロンは放銃者だけが払い、ツモは1.5倍になります。",
    "番数相加，一般三番起糊，多做混一色或对对糊。出铳者独付，自摸多收一半。",
  ],
  presets: PRESETS,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
