import { parse, type Action, type Ruleset } from "../../api/index.js";
import { actionName } from "../../locales/table.js";
import { isNoticeable } from "../model/advice.js";
import { describeTiles } from "../../tiles/describe.js";
import { useFigures, useLanguage } from "../ui/language.js";

export interface AdviceWords {
  type: (action: Action) => string;
  action: (action: Action) => string;
  chance: (share: number) => string;
  points: (points: number) => string;
}

export const tilesOf = ({ tiles = "" }: Action): string[] => parse(tiles).tiles;

export function useAdviceWords(ruleset: Ruleset): AdviceWords {
  const lang = useLanguage();
  const { percent, plain } = useFigures();
  const type = (action: Action): string => actionName(action.type, lang, ruleset);
  return {
    type,
    action: (action) => `${type(action)} ${describeTiles(tilesOf(action), lang)}`.trim(),
    // A small danger must not read as none.
    chance: (share) => (share > 0 && !isNoticeable(share) ? `<${percent(0.001)}` : percent(share)),
    points: (points) => plain(Number(points.toFixed(points < 10 ? 2 : points < 100 ? 1 : 0))),
  };
}
