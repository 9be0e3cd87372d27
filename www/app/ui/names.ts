import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  MahjongError,
  type Family,
  type Field,
  type Flag,
  type Limit,
  type LineId,
  type NoWin,
  type PresetId,
  type PriceFieldId,
  type Ruleset,
  type Seat,
  type Unit,
  type Wait,
} from "../../api/index.js";
import { amountText, limitName } from "../../locales/amounts.js";
import type { RulesScope } from "../../locales/glossary.js";
import { lineExplanation, lineName } from "../../locales/lines.js";
import { pickLanguage, say, type Phrase, type Phrases } from "../../locales/page/phrases.js";
import { playerMessage } from "../../locales/player-errors.js";
import { fieldName, flagName, priceFieldName, waitName } from "../../locales/position.js";
import { familyName, presetName } from "../../locales/presets.js";
import { reasonMessage } from "../../locales/reasons.js";
import { tileName } from "../../tiles/describe.js";
import { useLanguage } from "./language.js";

/** The engine's ids in the reader's language, and in the words of one ruleset's players. */
export interface Names {
  /** A field of a position, a seat, "ron" or "tsumo". */
  field: (id: string) => string;
  priceField: (id: PriceFieldId) => string;
  wind: (seat: Seat) => string;
  flag: (id: Flag) => string;
  wait: (id: Wait) => string;
  line: (id: LineId) => string;
  explanation: (id: LineId) => string;
  amount: (value: number, unit: Unit) => string;
  limit: (id: Limit) => string;
  family: (id: Family) => string;
  preset: (id: PresetId) => string;
  reason: (result: NoWin) => string;
  error: (error: unknown) => string;
}

const WIND_TILES: Record<Seat, string> = { east: "1z", south: "2z", west: "3z", north: "4z" };

const OUR_FAULT: Phrase = [
  "Something went wrong in the page itself. Reloading may help.",
  "ページの不具合です。再読み込みすると直ることがあります。",
  "页面自身出了问题，重新加载或许可以解决。",
];

/** Whatever was thrown, in a player's words. What the engine did not refuse is a fault of ours, and goes to the console. */
export function errorText(error: unknown, lang: string, rules?: RulesScope, optionNames?: Partial<Phrases>): string {
  if (error instanceof MahjongError) return playerMessage(error, lang, rules, optionNames);
  console.error(error);
  return say(OUR_FAULT, pickLanguage(lang));
}

/** Where the players have names, who sits in each seat. */
export const SeatNames = createContext<Partial<Record<string, string>>>({});

export function useNames(rules: Pick<Ruleset, "id" | "family">): Names {
  const lang = useLanguage();
  const players = useContext(SeatNames);
  return {
    field: (id) => players[id] ?? fieldName(id as Field, lang, rules),
    priceField: (id) => priceFieldName(id, lang, rules),
    wind: (seat) => tileName(WIND_TILES[seat], lang),
    flag: (id) => flagName(id, lang, rules),
    wait: (id) => waitName(id, lang),
    line: (id) => lineName(id, lang, rules),
    explanation: (id) => lineExplanation(id, lang, rules),
    amount: (value, unit) => amountText(value, unit, lang, rules),
    limit: (id) => limitName(id, lang),
    family: (id) => familyName(id, lang),
    preset: (id) => presetName(id, lang),
    reason: (result) => reasonMessage(result, lang, rules),
    error: (error) => errorText(error, lang, rules),
  };
}
