import type { VNode } from "preact";
import type { Estimate, LineId } from "../../api/index.js";
import { isBookkeeping, lineName } from "../../locales/lines.js";
import { TRIAL } from "../../locales/page/trial.js";
import { flagName } from "../../locales/position.js";
import { plainDeclarations } from "../model/flags.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { Differences } from "./differences.js";
import { beyondNoise, neverSeen } from "./noise.js";
import { SideBySide, type Row, type RulesColumn } from "./side-by-side.js";

const LINES_SHOWN = 10;

/** What each set of rules came to: how hands end, what they are worth, and which lines score. */
export function Statistics({ sides }: { sides: RulesColumn[] }): VNode {
  const t = usePhrases(TRIAL);
  const lang = useLanguage();
  const { percent, plain, signed } = useFigures();
  const all = sides.map(({ statistics }) => statistics);

  const rounded = (points: number): number => Number(points.toFixed(Math.abs(points) < 100 ? 1 : 0));
  const row = (label: string, estimates: Estimate[], format: (value: number) => string): Row => {
    const cell = ({ mean, low, high }: Estimate): VNode => (
      <td>
        <b>{format(mean)}</b>{" "}
        <small>{t("interval", { low: format(low), high: format(high) }).replaceAll("%", "")}</small>
      </td>
    );
    return { label, cells: estimates.map(cell), marked: beyondNoise(estimates) };
  };
  const outcome = (
    figure: "win" | "dealIn" | "draw" | "value" | "dealerEdge" | "winningTurn" | "calls",
    format: (value: number) => string,
  ): Row =>
    row(
      t(figure),
      all.map((side) => side[figure]),
      format,
    );
  const outcomes = [
    ...(["win", "dealIn", "draw"] as const).map((figure) => outcome(figure, percent)),
    outcome("value", (points) => plain(rounded(points))),
    outcome("dealerEdge", (points) => signed(rounded(points))),
    outcome("winningTurn", (turn) => plain(rounded(turn))),
  ];
  const [declaration] = sides.flatMap(({ ruleset }) =>
    plainDeclarations(ruleset).map((flag) => t("declares", { flag: flagName(flag, lang, ruleset) })),
  );
  const declares = declaration
    ? [
        row(
          declaration,
          all.map((side) => side.riichi),
          percent,
        ),
      ]
    : [];
  const play = [...declares, outcome("calls", percent)];

  const highest = (rates: Estimate[]): number => Math.max(...rates.map(({ mean }) => mean));
  /** Rows of shares, with bars on one scale. */
  const shares = (rows: { label: string; rates: Estimate[] }[]): Row[] => {
    const greatest = highest(rows.flatMap(({ rates }) => rates));
    const bar = ({ mean }: Estimate): VNode => (
      <td class="share" style={{ "--share": `${(100 * mean) / greatest}%` }}>
        {mean > 0 ? percent(mean) : "–"}
      </td>
    );
    return rows.map(({ label, rates }) => ({ label, cells: rates.map(bar), marked: beyondNoise(rates) }));
  };
  const bands = [
    ...new Map(
      all
        .flatMap(({ values }) => values)
        .filter(({ rate }) => rate.mean > 0)
        .map(({ from, to }) => [from, to]),
    ),
  ].sort(([a], [b]) => a - b);
  const values = shares(
    bands.map(([from, to]) => ({
      label: to - from > 1 ? `${plain(from)}–\u200b${plain(to - 1)}` : plain(from),
      rates: all.map((side) => side.values.find((band) => band.from === from)?.rate ?? neverSeen(side)),
    })),
  );
  const ratesOf = (id: LineId): Estimate[] =>
    all.map((side) => side.lines.find((line) => line.id === id)?.rate ?? neverSeen(side));
  const named = new Map(
    sides
      .toReversed()
      .flatMap(({ ruleset, statistics }) =>
        statistics.lines
          .filter(({ id }) => !isBookkeeping(id, ruleset.family))
          .map(({ id }) => [id, lineName(id, lang, ruleset)] as const),
      ),
  );
  const lines = shares(
    [...named]
      .map(([id, label]) => ({ label, rates: ratesOf(id) }))
      .sort((a, b) => highest(b.rates) - highest(a.rates)),
  );
  const count = [...outcomes, ...play, ...values, ...lines].filter(({ marked }) => marked).length;

  return (
    <>
      <p class="gaps">{count > 0 ? t("gaps", { count }) : t("noGaps")}</p>
      <div class="statistics">
        <div class="stack">
          <Differences sides={sides} />
          <SideBySide title={t("outcomes")} sides={sides} rows={outcomes} />
          <SideBySide title={t("play")} sides={sides} rows={play} />
        </div>
        <SideBySide title={t("values")} sides={sides} rows={values} />
        <SideBySide title={t("lines")} sides={sides} rows={lines} most={LINES_SHOWN} />
      </div>
    </>
  );
}
