import type { GameWords } from "../shared/types.js";
import { EXAMPLES } from "./examples.js";
import { LINES } from "./lines.js";
import { POSITION } from "./position.js";
import { PRESETS, type Preset } from "./presets.js";
import { REFUSALS } from "./refusals.js";
import { TABLE } from "./table.js";

export { OPTIONS } from "./options.js";

export const WORDS: GameWords<"mcr", Preset> = {
  name: ["Chinese Official", "中国麻将（国際ルール）", "国标麻将"],
  primer: [
    "There are 81 patterns, called fan, and their points are added. A hand needs 8 points, flowers apart, and most get there with three chows that belong together. Everyone pays 8, and the discarder pays the fan too.",
    "81種の役の点数を合計し、花牌を除いて8点から和了できます。多くは3つの順子の組み合わせで作ります。全員が8点を払い、放銃者は役の点数も払います。",
    "共81个番种，分值相加，不计花牌八分起和，多靠三副顺子的组合。每家付底分八分，点和者再付番种分。",
  ],
  presets: PRESETS,
  examples: EXAMPLES,
  lines: LINES,
  ...POSITION,
  ...REFUSALS,
  ...TABLE,
};
