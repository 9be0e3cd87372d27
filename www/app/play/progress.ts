// A hand in play, as its link stores it. The link names the rules of its moves, so trying other rules does not lose it.
import type { Ruleset } from "../../api/index.js";
import type { Rules } from "../model/input.js";
import { lastMoveOf, playOut, type Game, type Setup } from "./game.js";

export type Params = Record<string, string>;

const SEEDS = 1_000_000;

export const readSeed = (text = ""): number | undefined => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);

export const randomSeed = (): number => Math.floor(Math.random() * SEEDS);

/** House rules as a text that is only ever compared. It is never empty, since a link leaves out an empty value. */
const houseOf = ({ options = {} }: Rules): string =>
  Object.entries(options)
    .map((option) => option.join("."))
    .sort()
    .join(" ") || "none";

export const paramsOf = (setup: Setup, moves: string[]): Params => ({
  seed: String(setup.seed),
  seat: setup.seat,
  under: setup.rules,
  house: houseOf(setup),
  moves: moves.join(" "),
});

export interface Progress {
  setup: Setup;
  game: Game;
  damaged: boolean;
  /** Whether the link holds the player's moves under other rules, and they cannot be played under these. */
  shelved: boolean;
  /** The link's parameters, with those that it left out filled in. */
  params: Params;
}

export function progressOf(rules: Rules, { seats }: Ruleset, params: Params): Progress {
  const seed = readSeed(params.seed);
  const setup = { ...rules, seed: seed ?? randomSeed(), seat: seats.find((seat) => seat === params.seat) ?? "east" };
  const moves = seed === undefined ? [] : (params.moves?.split(" ").filter(Boolean) ?? []);
  const samePreset = (params.under ?? rules.rules) === rules.rules;
  const sameRules = samePreset && (params.house ?? houseOf(rules)) === houseOf(rules);
  const continued = samePreset ? playOut(setup, moves) : undefined;

  if (!continued || (continued.damaged && !sameRules)) {
    return {
      setup,
      game: playOut(setup, []),
      damaged: false,
      shelved: lastMoveOf(moves, params.seat ?? "east") >= 0,
      params,
    };
  }
  const damaged = continued.damaged || (seed === undefined && params.seed !== undefined);
  const complete = damaged || (seed !== undefined && params.house !== undefined);
  return {
    setup,
    game: continued,
    damaged,
    shelved: false,
    params: complete ? params : paramsOf(setup, continued.moves),
  };
}
