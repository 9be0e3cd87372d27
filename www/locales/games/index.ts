// The list of games. A new one goes last: asked for an id without rules, the first game that uses it answers.
import type { Family } from "../../api/types.js";
import * as fujian from "./fujian/index.js";
import * as hongKong from "./hong-kong/index.js";
import * as hubei from "./hubei/index.js";
import * as mcr from "./mcr/index.js";
import * as riichi from "./riichi/index.js";
import * as taiwan from "./taiwan/index.js";
import * as totenko from "./totenko/index.js";

export const GAMES = {
  riichi: riichi.WORDS,
  totenko: totenko.WORDS,
  fujian: fujian.WORDS,
  hubei: hubei.WORDS,
  "hong-kong": hongKong.WORDS,
  mcr: mcr.WORDS,
  taiwan: taiwan.WORDS,
} satisfies Record<Family, object>;

/** The options' words are kept apart so that a bundler can leave them out, as it does from the embed script. */
export const GAME_OPTIONS = {
  riichi: riichi.OPTIONS,
  totenko: totenko.OPTIONS,
  fujian: fujian.OPTIONS,
  hubei: hubei.OPTIONS,
  "hong-kong": hongKong.OPTIONS,
  mcr: mcr.OPTIONS,
  taiwan: taiwan.OPTIONS,
} satisfies Record<Family, object>;
