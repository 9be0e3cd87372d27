// One hand against the bots, rebuilt from its seed and its moves. The bots' moves are kept too, since the bots may improve.
import {
  suggest,
  Table,
  type Action,
  type TableResult,
  type Seat,
  type TableEvent,
  type TableInput,
  type View,
} from "../../api/index.js";
import { withMovesOf1 } from "../../api/migrations.js";
import { described } from "../model/described.js";

export interface Setup extends TableInput {
  seed: number;
  seat: Seat;
}

/** What the player sees at one moment. */
export interface TableSnapshot {
  view: View;
  events: TableEvent[];
  result: TableResult | undefined;
}

/** A moment when the player had more than one thing to do. */
export interface Decision {
  view: View;
  action: Action;
  /** How many moves came before it. */
  after: number;
  /** The player's turn, from 1. */
  turn: number;
}

export interface Game {
  /** Every move up to the player's next decision, or to the end. */
  moves: string[];
  /** The same moves, as actions. */
  played: Action[];
  decisions: Decision[];
  dealt: TableSnapshot;
  /** The moment before the player's last move. */
  decided: TableSnapshot | undefined;
  /** The moment after the player's last move, and each one since. */
  frames: TableSnapshot[];
  now: TableSnapshot;
  /** Whether some of the moves given could not be played. */
  damaged: boolean;
}

/** A move as links have it: the seat's initial, the type unless it is a discard, the tiles, and a wild's role. */
export const moveOf = ({ seat, type, tiles, as }: Action): string =>
  [seat[0], type !== "discard" && type, tiles, as].filter(Boolean).join(".");

/** The index of a seat's last move, or -1. */
export const lastMoveOf = (moves: string[], seat: string): number => moves.findLastIndex((move) => move[0] === seat[0]);

/** Which of a seat's turns comes next, from 1. */
export function turnOf(rules: TableInput, seat: Seat, happened: Pick<TableEvent, "seat" | "type">[]): number {
  const { discardActions } = described(rules);
  return happened.filter((each) => each.seat === seat && discardActions.some((type) => type === each.type)).length + 1;
}

/** Plays the moves given, and then lets the bots go on until it is the player who has to decide. */
export function playOut({ seat, ...setup }: Setup, given: string[]): Game {
  const table = new Table(setup);
  const look = (): TableSnapshot => ({ view: table.view(seat), events: table.events(seat), result: table.result });
  const watchFrom = lastMoveOf(given, seat);
  const played: Action[] = [];
  const decisions: Decision[] = [];
  const dealt = look();
  const frames = watchFrom < 0 ? [dealt] : [];
  let decided: TableSnapshot | undefined;
  const play = (action: Action): void => {
    if (played.length === watchFrom) decided = look();
    const view = action.seat === seat ? table.view(seat) : undefined;
    if (view && view.actions.length > 1)
      decisions.push({ view, action, after: played.length, turn: turnOf(setup, seat, played) });
    table.play(action);
    if (played.push(action) > watchFrom) frames.push(look());
  };

  for (const move of given) {
    const action = table.legalActions().find((legal) => moveOf(legal) === move);
    if (!action) return salvaged({ seat, ...setup }, given, played.map(moveOf));
    play(action);
  }
  for (let bot; (bot = table.legalActions().find((action) => action.seat !== seat));)
    play(suggest(table.view(bot.seat)));
  // A bot's pass shows nothing, and a pause for it would betray its hand.
  const shown = frames.filter(({ events }, index) => events.length !== frames[index + 1]?.events.length);
  return { moves: played.map(moveOf), played, decisions, dealt, decided, frames: shown, now: look(), damaged: false };
}

/** What a seat has put down for riichi. Nothing else moves the scores of a view, even once the hand is over. */
export const depositOf = ({ dealt, now }: Game, seat: Seat): number =>
  (dealt.view.scores[seat] ?? 0) - (now.view.scores[seat] ?? 0);

/**
 * Replays a link that holds an illegal move: in full if an earlier release allowed it, and otherwise up to that move.
 */
function salvaged(setup: Setup, given: string[], legal: string[]): Game {
  const earlier = withMovesOf1(setup);
  const game = earlier && playOut(earlier, given);
  return game && !game.damaged ? game : { ...playOut(setup, legal), damaged: true };
}
