import type { VNode } from "preact";
import type { MatchState, Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { useFigures, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import type { Game } from "./game.js";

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
  const card = (name: string, player: number): VNode | undefined => {
    const seat = game.ruleset.seats.find((each) => state.seats[each] === player);
    const change = changes?.[player];
    return (
      seat && (
        <button
          key={player}
          type="button"
          class={seat === "east" ? "player deals" : "player"}
          disabled={!onPick}
          aria-pressed={winners.includes(seat)}
          onClick={() => onPick?.(seat)}
        >
          <b class="name">{name}</b>
          <small class="wind">{seat === "east" ? `${wind(seat)} · ${dealer}` : wind(seat)}</small>
          <strong class="points">{plain(state.scores[player] ?? 0)}</strong>
          <span class="change">{change ? signed(change) : ""}</span>
        </button>
      )
    );
  };
  return <div class="players">{game.names.map(card)}</div>;
}
