// What becomes of a claim, which the table settles only once every seat has answered.
import type { Action, ScoreInput, Seat, TableEvent, View } from "../../api/index.js";
import { moveOf, playOut, type Game, type Setup } from "./game.js";

/** The player's last move, where it was a claim that came to nothing. */
export interface LostClaim {
  claim: Action;
  /** The rival's action that took priority. It is absent if the hand was aborted. */
  rival: TableEvent | undefined;
  /** Whether the rival's claim was the same, from a seat that comes sooner after the tile's owner. */
  nearer: boolean;
}

export function lostClaim({ played, decided, now }: Game, seats: Seat[]): LostClaim | undefined {
  const { seat } = now.view.position;
  const claim = played.findLast((action) => action.seat === seat);
  if (!claim || !decided || claim.type === "pass") return undefined;
  const { offered } = decided.view;
  const since = now.events.slice(decided.events.length);
  if ((!offered && claim.type !== "win") || since.some((event) => event.seat === seat && event.type === claim.type))
    return undefined;
  const rival = since.find(({ type, from }) => type === "win" || from);
  const distance = (to: Seat, from: Seat): number =>
    (seats.indexOf(to) - seats.indexOf(from) + seats.length) % seats.length;
  return {
    claim,
    rival,
    nearer: Boolean(
      offered &&
      rival?.seat &&
      rival.type === claim.type &&
      distance(rival.seat, offered.from) < distance(seat, offered.from),
    ),
  };
}

const winOf = ({ now: { view, result } }: Game): ScoreInput | undefined =>
  result?.wins.find(({ seat }) => seat === view.position.seat)?.input;

/**
 * The input that the table has scored for the player, or would if they took the win on offer and no rival came first.
 * A view is not enough: ura dora, Alice, a fever's later wins and a robbed gold come only with the win.
 */
export function scoredInput(setup: Setup, game: Game, { actions }: View): ScoreInput | undefined {
  const win = actions.find(({ type }) => type === "win");
  if (!win) return winOf(game);
  const after = (answers: Action[]): ScoreInput | undefined => winOf(playOut(setup, [...answers, win].map(moveOf)));
  return (
    after(game.played) ??
    after(game.played.map((action) => (action.type === "win" ? { seat: action.seat, type: "pass" } : action)))
  );
}
