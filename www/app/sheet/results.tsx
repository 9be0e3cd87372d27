import type { VNode } from "preact";
import { SHEET } from "../../locales/page/sheet.js";
import { presetName } from "../../locales/presets.js";
import { BETWEEN } from "../results/left-out.js";
import { Card } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { toneOf } from "../ui/tone.js";
import type { Game } from "./game.js";
import { totalsOf, type Totals } from "./totals.js";

/** The places of a game, as they stand or as it ended. */
export function Results({ game: { names, standings, state, recordable } }: { game: Game }): VNode {
  const t = usePhrases(SHEET);
  const { plain, signed } = useFigures();
  const hasResults = standings.some(({ score, result }) => score !== result);
  const hasChips = recordable.chips;
  return (
    <Card title={t(state.over ? "final" : "standing")} name="results">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("place")}</th>
            <th scope="col">{t("points")}</th>
            {hasResults && <th scope="col">{t("result")}</th>}
            {hasChips && <th scope="col">{t("chips")}</th>}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ player, rank, score, result, chips, penalty, yakitori }) => (
            <tr key={player}>
              <th scope="row">
                {rank}. <bdi>{names[player]}</bdi>
                {penalty !== 0 && <small>{t("penalty", { points: Math.abs(penalty) })}</small>}
                {yakitori !== undefined && <small>{t("yakitori", { points: signed(yakitori) })}</small>}
              </th>
              <td>{plain(score)}</td>
              {hasResults && <td class={toneOf(result)}>{signed(result)}</td>}
              {hasChips && <td>{signed(chips)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

/** Everyone's results over the evening. */
export function EveningTotals({ games }: { games: Game[] }): VNode {
  const t = usePhrases(SHEET);
  const lang = useLanguage();
  const { signed } = useFigures();
  const table = ({ preset, games: played, players }: Totals): VNode => {
    const hasChips = players.some(({ chips }) => chips !== 0);
    return (
      <table key={preset}>
        <thead>
          <tr>
            <th scope="col">{t("gamesOf", { rules: presetName(preset, lang), count: played.length })}</th>
            <th scope="col">{t("total")}</th>
            {hasChips && <th scope="col">{t("chips")}</th>}
          </tr>
        </thead>
        <tbody>
          {players.map(({ name, results, total, chips }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
                <small>{results.map((result) => (result === undefined ? "–" : signed(result))).join(BETWEEN)}</small>
              </th>
              <td class={toneOf(total)}>{signed(total)}</td>
              {hasChips && <td>{signed(chips)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    );
  };
  return (
    <Card title={t("totals")} name="totals">
      {totalsOf(games).map(table)}
      {games.some(({ state, ledger }) => !state.over && ledger.length > 0) && <small>{t("unfinished")}</small>}
    </Card>
  );
}
