import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options.js";

export const WORDS: GameWords<"taiwan", Preset> = {
  name: ["Taiwanese", "台湾麻雀", "台湾麻将"],
  primer: [
    "A hand has sixteen tiles and needs five sets and a pair. Any complete hand wins. It is paid a base and so much for each tai, and the dealer wins and loses more with every repeat.",
    "手牌は16枚で、5面子1雀頭を作ります。役がなくても和了できます。支払いは底に台数分を足した額で、親は連荘するほど受け取りも支払いも増えます。",
    "手牌十六张，胡五副加一对眼，没有台也能胡。按底加台数计算，庄家连庄越多，输赢越大。",
  ],
  presets: PRESETS,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
