// A match in play, as its link stores it. The link names the rules of its moves, so trying other rules does not lose it.
import type { Ruleset } from "../../api/index.js";
import type { Rules } from "../model/input.js";
import { endsByItself } from "../model/match-length.js";
import { lastMoveOf } from "./game.js";
import { MOST_HANDS, movesOf, playMatch, type PlayedMatch, type Terms } from "./match.js";

export type Params = Record<string, string>;

const SEEDS = 1_000_000;

/** The length of a match whose rules give it none. */
export const USUAL_HANDS = 8;

export const readSeed = (text = ""): number | undefined => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);

export const randomSeed = (): number => Math.floor(Math.random() * SEEDS);

/** House rules as a text that is only ever compared. It is never empty, since a link leaves out an empty value. */
export const houseOf = ({ options = {} }: Rules): string =>
  Object.entries(options)
    .map((option) => option.join("."))
    .sort()
    .join(" ") || "none";

const usualHands = (rules: Rules): number | undefined => (endsByItself(rules) ? undefined : USUAL_HANDS);

function readHands(text: string | undefined): number | undefined {
  const hands = readSeed(text);
  return hands && hands <= MOST_HANDS ? hands : undefined;
}

/** `hands` has the moves of each hand so far, the current one last. */
export const paramsOf = (terms: Terms, hands: string[][]): Params => ({
  seed: String(terms.seed),
  seat: terms.seat,
  ...(terms.hands !== usualHands(terms) && { hands: String(terms.hands) }),
  under: terms.rules,
  house: houseOf(terms),
  ...Object.fromEntries(hands.slice(0, -1).map((moves, index) => [`hand${index + 1}`, moves.join(" ")])),
  moves: hands.at(-1)?.join(" ") ?? "",
});

function handsIn(params: Params): string[][] {
  const earlier: string[] = [];
  for (let text; (text = params[`hand${earlier.length + 1}`]);) earlier.push(text);
  return [...earlier, params.moves ?? ""].map((text) => text.split(" ").filter(Boolean));
}

export interface Progress {
  terms: Terms;
  match: PlayedMatch;
  damaged: boolean;
  /** Whether the link holds the player's moves under other rules, and they cannot be played under these. */
  shelved: boolean;
  /** The link's parameters, with those that it left out filled in. */
  params: Params;
}

export function progressOf(rules: Rules, { seats }: Ruleset, params: Params): Progress {
  const seed = readSeed(params.seed);
  const terms = {
    ...rules,
    seed: seed ?? randomSeed(),
    seat: seats.find((seat) => seat === params.seat) ?? "east",
    hands: readHands(params.hands) ?? usualHands(rules),
  };
  const hands = handsIn(seed === undefined ? {} : params);
  const samePreset = (params.under ?? rules.rules) === rules.rules;
  const sameRules = samePreset && (params.house ?? houseOf(rules)) === houseOf(rules);
  const continued = samePreset ? playMatch(terms, hands) : undefined;

  if (!continued || (continued.damaged && !sameRules)) {
    const shelved = hands.length > 1 || lastMoveOf(hands.flat(), params.seat ?? "east") >= 0;
    return { terms, match: playMatch(terms, [[]]), damaged: false, shelved, params };
  }
  const damaged = continued.damaged || (seed === undefined && params.seed !== undefined);
  const complete = damaged || (seed !== undefined && params.house !== undefined);
  return {
    terms,
    match: continued,
    damaged,
    shelved: false,
    params: complete ? params : paramsOf(terms, movesOf(continued)),
  };
}
