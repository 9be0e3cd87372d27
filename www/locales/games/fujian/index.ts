import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { FEATURED, PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options.js";

export const WORDS: GameWords<"fujian", Preset> = {
  name: ["Fujian", "福建麻雀", "福建麻将"],
  primer: [
    "Five sets and a pair. The turned tile, the gold, is wild. No yaku is needed: flowers, golds and kongs add to the stake, and the way of winning multiplies it.",
    "5面子1雀頭で和了します。めくった牌（金）がオールマイティです。役は不要で、花・金・槓で加点し、和了方で倍率が決まります。",
    "五组加一对。翻出的金是百搭。不需要番种：花、金、杠加分，胡法决定倍数。",
  ],
  presets: PRESETS,
  featured: FEATURED,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
