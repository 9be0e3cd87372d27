import type { VNode } from "preact";
import { SHEET } from "../../locales/page/sheet.js";
import { Card } from "../ui/controls.js";
import { useFigures, usePhrases } from "../ui/language.js";
import type { Game } from "./game.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN] = [340, 170, 52, 8, 10];
const GRID_LINES = 4;

/** Round values that span `low` to `high`. */
function gridFor(low: number, high: number): number[] {
  const least = Math.max(1, (high - low) / GRID_LINES);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((size) => size * power >= least) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, at) => (first + at) * step);
}

/** Each player's score after every entry. The ledger has the same figures as text. */
export function ScoreChart({ game: { names, ledger } }: { game: Game }): VNode {
  const t = usePhrases(SHEET);
  const { plain } = useFigures();
  const scores = [ledger[0]?.before.scores ?? [], ...ledger.map((line) => line.scores)];
  const grid = gridFor(Math.min(...scores.flat()), Math.max(...scores.flat()));
  const [low = 0, high = 1] = [grid[0], grid.at(-1)];
  const x = (at: number): number => LEFT + ((WIDTH - LEFT - RIGHT) * at) / ledger.length;
  const y = (score: number): number => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * (score - low)) / (high - low);
  return (
    <Card title={t("chart")} name="chart scores">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("chart")}>
        {grid.map((score) => (
          <g key={score}>
            <path class="grid" d={`M${LEFT} ${y(score)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">
              {plain(score)}
            </text>
          </g>
        ))}
        {names.map((_, player) => (
          <polyline
            key={player}
            class={`curve player-${player}`}
            points={scores.map((all, at) => `${x(at)},${y(all[player] ?? 0)}`).join(" ")}
          />
        ))}
      </svg>
      <ul class="key">
        {names.map((name, player) => (
          <li key={player}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <path class={`curve player-${player}`} d="M0 4H24" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </Card>
  );
}
