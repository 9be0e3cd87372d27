import type { VNode } from "preact";
import type { MatchState, Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { useFigures, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { seatsByPlayer, type Game } from "./game.js";

interface Props {
  game: Game;
  state: MatchState;
  /** What the entry being made would give each player. */
  changes: number[] | undefined;
  winners: Seat[];
  onPick: ((seat: Seat) => void) | undefined;
}

/** Each player's seat and score. They keep their places while the seats turn, and a tap says who won. */
export function Players({ game, state, changes, winners, onPick }: Props): VNode {
  const dealer = usePhrases(CALCULATOR)("dealer");
  const { wind } = useNames(game.ruleset);
  const { plain, signed } = useFigures();
  const card = (seat: Seat, player: number): VNode => (
    <button
      key={player}
      type="button"
      class={seat === "east" ? "player deals" : "player"}
      disabled={!onPick}
      aria-pressed={winners.includes(seat)}
      onClick={() => onPick?.(seat)}
    >
      <b class="name">{game.names[player]}</b>
      <small class="wind">
        {wind(seat)} {seat === "east" && <span class="spoken">{dealer}</span>}
      </small>
      <strong class="points">{plain(state.scores[player] ?? 0)}</strong>
      <span class="change">{changes?.[player] ? signed(changes[player]) : ""}</span>
    </button>
  );
  return <div class="players">{seatsByPlayer(game, state).map(card)}</div>;
}
