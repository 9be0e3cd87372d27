import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { simulateAsync, type Estimate, type Simulation } from "../../api/index.js";
import { RESULTS } from "../../locales/page/results.js";
import { tileName } from "../../tiles/describe.js";
import type { Board } from "../model/board.js";
import type { Input } from "../model/input.js";
import { Button, Card, Notice, Stepper } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Tile } from "../ui/tile.js";
import { Chart } from "./chart.js";
import { useRun } from "./use-run.js";

const TRIALS = 2000;
const USUAL_DRAWS = 12;
const MOST_DRAWS = 20;
const CHOICES_SHOWN = 6;

function Outcome({ board, simulation: { trials, choices } }: { board: Board; simulation: Simulation }): VNode {
  const t = usePhrases(RESULTS);
  const lang = useLanguage();
  const { percent, plain } = useFigures();
  const [plotted, setPlotted] = useState(0);
  const cell = ({ mean, low, high }: Estimate, format: (value: number) => string): VNode => (
    <td>
      <b>{format(mean)}</b>{" "}
      <small>
        {format(low).replace("%", "")}–{format(high).replace("%", "")}
      </small>
    </td>
  );
  const rounded = (points: number): string => plain(Number(points.toFixed(points < 100 ? 1 : 0)));
  const discarding = choices.some(({ discard }) => discard);
  return (
    <>
      <Chart winByDraw={choices[plotted]?.winByDraw ?? []} trials={trials} />
      <table>
        <thead>
          <tr>
            {[...(discarding ? [t("discard")] : []), t("ready"), t("winChance"), t("meanPoints")].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {choices.slice(0, CHOICES_SHOWN).map(({ discard, ready, win, points }, index) => (
            <tr key={index}>
              {discard && (
                <th scope="row">
                  <button
                    type="button"
                    class="tile-button"
                    aria-label={t("plot", { tile: tileName(discard, lang) })}
                    aria-pressed={index === plotted}
                    onClick={() => setPlotted(index)}
                  >
                    <Tile tile={discard} mark={board.table.marks?.[discard]} />
                  </button>
                </th>
              )}
              {cell(ready, percent)}
              {cell(win, percent)}
              {cell(points, rounded)}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t("simulated", { trials })}</small>
    </>
  );
}

/** Plays the hand on against many walls, on workers. Any change of position cancels the run and clears its figures. */
export function Chances({ board, position }: { board: Board; position: Input }): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(board.ruleset);
  const [draws, setDraws] = useState(USUAL_DRAWS);
  const { progress, result, failure, startOrCancel } = useRun(
    (signal, report) =>
      simulateAsync(
        { ...position, draws, trials: TRIALS },
        { signal, onProgress: ({ done, total }) => report(done / total) },
      ),
    [position, draws],
  );
  const busy = progress !== undefined;

  return (
    <Card title={t("chances")} name="chances">
      <div class="fields">
        <Stepper label={t("draws")} value={draws} min={1} max={MOST_DRAWS} onChange={setDraws} />
        <Button primary={!busy} label={t(busy ? "cancel" : "simulate")} onClick={startOrCancel} />
      </div>
      {busy && <progress value={progress} aria-label={t("simulating")} />}
      {failure !== undefined && <Notice>{names.error(failure)}</Notice>}
      {result && <Outcome board={board} simulation={result} />}
    </Card>
  );
}
