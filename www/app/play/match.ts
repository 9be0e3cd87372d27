// A match against the bots, rebuilt from its seed and the moves of each hand.
import { Match, type MatchState, type Seat, type Standing } from "../../api/index.js";
import { described } from "../model/described.js";
import { rulesOf, type Rules } from "../model/input.js";
import { playOut, type Game, type Setup } from "./game.js";

export interface Terms extends Rules {
  /** The first hand's wall, from which the match's other walls follow. */
  seed: number;
  /** The player's seat in the first hand. */
  seat: Seat;
  /** The most hands to play. Left out, the rules end the match. */
  hands: number | undefined;
}

export interface PlayedHand {
  setup: Setup;
  game: Game;
  /** How the match stood at the deal. */
  before: MatchState;
}

export interface PlayedMatch {
  earlier: PlayedHand[];
  current: PlayedHand;
  /** The index that the match knows the player by. */
  player: number;
  /** With the current hand, once it has ended. */
  standings: Standing[];
  over: boolean;
  /** Whether some of the moves given could not be played. */
  damaged: boolean;
}

/** The longest match that can be asked for. */
export const MOST_HANDS = 64;

/** Every move rebuilds the match, so the hands that have ended are kept. */
const ended = new Map<string, Game>();

function replayed(setup: Setup, moves: string[]): Game {
  const key = JSON.stringify([setup, moves]);
  const game = ended.get(key) ?? playOut(setup, moves);
  if (ended.size > 2 * MOST_HANDS) ended.clear();
  if (game.now.result) ended.set(key, game);
  return game;
}

/** Deposits that nobody has won stay on the table until the match ends. */
function standingsOf(match: Match): Standing[] {
  const { over, scores } = match.state;
  return match.standings().map((each) => (over ? each : { ...each, score: scores[each.player] ?? each.score }));
}

/** Plays the moves of each hand in turn, and stops early at a hand that cannot lead to the next. */
export function playMatch(terms: Terms, hands: string[][]): PlayedMatch {
  const { seed } = terms;
  const { seats } = described(terms);
  const player = seats.indexOf(terms.seat);
  // Shortening a match loses no hand that has begun.
  const match = new Match({ ...rulesOf(terms), seed, hands: terms.hands && Math.max(terms.hands, hands.length) });
  const earlier: PlayedHand[] = [];
  for (;;) {
    const before = match.state;
    const seat = seats.find((each) => before.seats[each] === player) ?? terms.seat;
    const deal = earlier.length === 0 ? { ...rulesOf(terms), seed } : match.table().toJSON().setup;
    const setup = { ...deal, seed: deal.seed ?? seed, seat };
    const game = replayed(setup, hands[earlier.length] ?? []);
    const current = { setup, game, before };
    if (game.now.result) match.record(game.now.result);
    const isLast = earlier.length + 1 >= hands.length;
    if (isLast || game.damaged || !game.now.result || match.over) {
      const damaged = game.damaged || !isLast;
      return { earlier, current, player, standings: standingsOf(match), over: match.over, damaged };
    }
    earlier.push(current);
  }
}

export const movesOf = ({ earlier, current }: PlayedMatch): string[][] =>
  [...earlier, current].map(({ game }) => game.moves);

/** The players in the turn order of the current hand, starting with the one who plays at the page. */
export function playersFromOwn({ current: { setup, before } }: PlayedMatch): number[] {
  const { seats } = described(setup);
  const own = seats.indexOf(setup.seat);
  return [...seats.slice(own), ...seats.slice(0, own)].flatMap((seat) => before.seats[seat] ?? []);
}
