import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { FEATURED, PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options.js";

export const WORDS: GameWords<"hubei", Preset> = {
  name: ["Hubei", "湖北麻雀", "湖北麻将"],
  primer: [
    "A hand must make a call before it can win. The tile after the indicator is wild. Every loser pays, and what lies on their table and on the winner's doubles it.",
    "一度は鳴かないと和了できません。表示牌の次の牌がオールマイティ（頼子）です。全員が払い、和了者と本人の副露や抜き牌で倍になります。",
    "必须开口才能胡。翻牌的下一张是赖子。每家都要付，赢家和自己桌面上的番数使金额翻倍。",
  ],
  presets: PRESETS,
  featured: FEATURED,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
