import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { FEATURED, PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options.js";

export const WORDS: GameWords<"totenko", Preset> = {
  name: ["Totenko", "東天紅", "东天红"],
  primer: [
    "Three players, and no chows. Everything scores flat points that add up. Bonus tiles, the gari, are set aside as they are drawn.",
    "チーのない三人打ちです。役やドラはそのまま点数として足し合わせ、ガリは抜いて加点します。",
    "三人对局，不能吃。各项点数直接相加，摸到的拔牌亮出来加点。",
  ],
  presets: PRESETS,
  featured: FEATURED,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
