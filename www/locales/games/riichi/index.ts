import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { FEATURED, PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options/index.js";

export const WORDS: GameWords<"riichi", Preset> = {
  name: ["Riichi", "リーチ麻雀", "立直麻将"],
  primer: [
    "A win needs a yaku. Han and fu set its price, which the discarder pays alone or the others share on a self-draw.",
    "和了には役が必要です。翻と符で点数が決まり、ロンは放銃者が、ツモは他家全員で払います。",
    "和牌必须有役。番和符决定点数，荣和由放铳者支付，自摸由各家分担。",
  ],
  presets: PRESETS,
  featured: FEATURED,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
