import type { Action, TableResult, Ruleset, Seat, TableEvent } from "../../api/index.js";
import { abortName, actionName, endingName, eventName } from "../../locales/index.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { PLAY } from "../../locales/page/play.js";
import { describeTiles, tileName } from "../../tiles/describe.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { tilesIn } from "./position.js";

export interface TableWords {
  actionType: (type: Action["type"]) => string;
  action: (action: Action) => string;
  eventType: (event: TableEvent) => string;
  event: (event: TableEvent) => string;
  ending: (result: TableResult, own: Seat) => string;
}

export function useTableWords(ruleset: Ruleset): TableWords {
  const t = usePhrases(PLAY);
  const separator = usePhrases(CONTROLS)("separator");
  const lang = useLanguage();
  const names = useNames(ruleset);
  const spaced = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
  const tiles = (text?: string): string => describeTiles(tilesIn(text), lang);
  const actionType = (type: Action["type"]): string => actionName(type, lang, ruleset);
  const eventType = ({ type }: TableEvent): string => eventName(type, lang, ruleset);
  return {
    actionType,
    action: (action) =>
      spaced(
        actionType(action.type),
        tiles(action.tiles),
        action.as && t("standingFor", { tile: tileName(action.as, lang) }),
      ),
    eventType,
    event: (event) => spaced(event.seat && `${names.field(event.seat)}:`, eventType(event), tiles(event.tiles)),
    ending: ({ ending, abort, wins, nagashi }, own) => {
      if (wins.some(({ seat }) => seat === own)) return t("youWin");
      if (wins.length > 0) return wins.map(({ seat }) => t("wins", { seat: names.field(seat) })).join(separator);
      return abort
        ? `${endingName(ending, lang, ruleset)} · ${abortName(abort, lang)}`
        : endingName(nagashi.length > 0 ? "nagashi" : ending, lang, ruleset);
    },
  };
}
