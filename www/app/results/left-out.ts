import { flagName, fieldName } from "../../locales/position.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { translator, type Language } from "../../locales/page/phrases.js";
import { tileName } from "../../tiles/describe.js";
import type { Field } from "../../api/index.js";
import type { LeftOut } from "../model/fit.js";

/** Separates the items of a list whose names may hold commas. */
export const BETWEEN = " · ";

/** Names what some rules do not read, in words that belong to no one game. */
export function leftOutNames(things: LeftOut[], lang: Language): string {
  const t = translator(CONTROLS, lang);
  const whose = (thing: string, opponents = false): string => (opponents ? t("ofOpponents", { thing }) : thing);
  const name = (thing: LeftOut): string => {
    switch (thing.kind) {
      case "field": {
        const place = whose(fieldName(thing.field as Field, lang), thing.opponents);
        return thing.tiles
          ? t("someTiles", {
              place,
              tiles: [...new Set(thing.tiles)].map((tile) => tileName(tile, lang)).join(t("separator")),
            })
          : place;
      }
      case "flag": {
        const flag = whose(flagName(thing.flag, lang), thing.opponents);
        return thing.readAs ? t("readAs", { flag, plainer: flagName(thing.readAs, lang) }) : flag;
      }
      case "options":
        return t("houseRules", { count: thing.count });
      default:
        return t(thing.kind);
    }
  };
  return [...new Set(things.map(name))].join(BETWEEN);
}
