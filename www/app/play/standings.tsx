import type { VNode } from "preact";
import type { MatchState, Ruleset } from "../../api/index.js";
import { roundLabel } from "../../locales/match.js";
import { PLAY } from "../../locales/page/play.js";
import { Card } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { toneOf } from "../ui/tone.js";
import { playersFromOwn, type PlayedHand } from "./match.js";
import { sidesOf } from "./seats.js";
import type { GameControls } from "./use-game.js";

interface Props {
  ruleset: Ruleset;
  playing: GameControls;
}

/** "East 2" where the round counts, and otherwise "Hand 2". */
export function useHandTitle(ruleset: Ruleset): (state: MatchState) => string {
  const t = usePhrases(PLAY);
  const lang = useLanguage();
  return (state) =>
    ruleset.fields.includes("round")
      ? roundLabel({ ...state, repeats: 0 }, lang)
      : t("handTitle", { number: state.hands + 1 });
}

/** The seats turn from hand to hand, and some rules move the players, so they go by where they sit now. */
function usePlayerName({ ruleset, playing: { match } }: Props): (player: number) => string {
  const t = usePhrases(PLAY);
  const players = playersFromOwn(match);
  return (player) => t(sidesOf(ruleset).at(players.indexOf(player) - 1) ?? "own");
}

function History({ hands, ...props }: Props & { hands: PlayedHand[] }): VNode {
  const { ruleset } = props;
  const t = usePhrases(PLAY);
  const { signed } = useFigures();
  const nameOf = usePlayerName(props);
  const titleOf = useHandTitle(ruleset);
  const players = playersFromOwn(props.playing.match);
  const cell = ({ game, before }: PlayedHand, player: number): VNode => {
    const seat = ruleset.seats.find((each) => before.seats[each] === player);
    const change = (seat && game.now.result?.changes[seat]) ?? 0;
    return (
      <td key={player} class={toneOf(change)}>
        {signed(change)}
      </td>
    );
  };
  return (
    <details class="hands">
      <summary>{t("history")}</summary>
      <table>
        <thead>
          <tr>
            <td />
            {players.map((player) => (
              <th key={player} scope="col">
                {nameOf(player)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hands.map((hand) => (
            <tr key={hand.before.hands}>
              <th scope="row">{titleOf(hand.before)}</th>
              {players.map((player) => cell(hand, player))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** The players, best first, once a hand has ended. It tells nothing of a hand whose last moves are still to be shown. */
export function Standings(props: Props): VNode | null {
  const { match, frame, game } = props.playing;
  const t = usePhrases(PLAY);
  const { plain, signed } = useFigures();
  const nameOf = usePlayerName(props);
  const hands = frame.result ? [...match.earlier, match.current] : match.earlier;
  if (hands.length === 0 || (game.now.result && !frame.result)) return null;
  const hasResults = match.over && match.standings.some(({ score, result }) => score !== result);
  return (
    <Card title={match.over ? t("final") : t("after", { count: hands.length })} name="standings">
      <table class="ranks">
        <thead>
          <tr>
            <th scope="col">{t("rank")}</th>
            <th scope="col">{t("points")}</th>
            {hasResults && <th scope="col">{t("result")}</th>}
          </tr>
        </thead>
        <tbody>
          {match.standings.map(({ player, rank, score, result }) => (
            <tr key={player} class={player === match.player ? "own" : undefined}>
              <th scope="row">
                {rank}. {nameOf(player)}
              </th>
              <td>{plain(score)}</td>
              {hasResults && <td>{signed(result)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <History {...props} hands={hands} />
    </Card>
  );
}
