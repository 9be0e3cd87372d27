import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Estimate, LineId, Ruleset, TableStatistics } from "../../api/index.js";
import { lineName } from "../../locales/index.js";
import { RESULTS } from "../../locales/page/results.js";
import { TRIAL } from "../../locales/page/trial.js";
import { Button } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";

const LINES_SHOWN = 10;
/** Lines that are steps of the arithmetic, and say nothing about the hands. */
const BOOKKEEPING = /^fu-|^(ron|tsumo)-share$|^(base|deposits|covered)$/;

export interface Side {
  name: string;
  ruleset: Ruleset;
  statistics: TableStatistics;
}

interface Row {
  label: string;
  cells: VNode[];
}

function SideBySide({ title, sides, rows }: { title: string; sides: Side[]; rows: Row[] }): VNode | null {
  if (rows.length === 0) return null;
  return (
    <table class="side-by-side">
      <thead>
        <tr>{[title, ...sides.map(({ name }) => name)].map((heading, index) => <th key={index} scope="col">{heading}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }, index) => <tr key={index}><th scope="row">{label}</th>{cells}</tr>)}
      </tbody>
    </table>
  );
}

/** What each set of rules came to: how hands end, what they are worth, and which lines score. */
export function Statistics({ sides }: { sides: Side[] }): VNode {
  const t = usePhrases(TRIAL);
  const r = usePhrases(RESULTS);
  const lang = useLanguage();
  const { percent, plain, signed } = useFigures();
  const [allLines, setAllLines] = useState(false);
  const all = sides.map(({ statistics }) => statistics);

  const rounded = (points: number): number => Number(points.toFixed(Math.abs(points) < 100 ? 1 : 0));
  const estimate = ({ mean, low, high }: Estimate, format: (value: number) => string): VNode => (
    <td><b>{format(mean)}</b> <small>{t("interval", { low: format(low), high: format(high) }).replaceAll("%", "")}</small></td>
  );
  const outcomes = [
    ...(["win", "dealIn", "draw"] as const).map((figure) => ({ label: t(figure), cells: all.map((side) => estimate(side[figure], percent)) })),
    { label: t("value"), cells: all.map(({ value }) => estimate(value, (points) => plain(rounded(points)))) },
    { label: t("dealerEdge"), cells: all.map(({ dealerEdge }) => estimate(dealerEdge, (points) => signed(rounded(points)))) },
  ];

  /** Rows of shares, with bars on one scale. */
  const shares = (rows: { label: string; rates: number[] }[]): Row[] => {
    const greatest = Math.max(...rows.flatMap(({ rates }) => rates));
    const bar = (rate: number): VNode => <td class="share" style={{ "--share": `${(100 * rate) / greatest}%` }}>{rate > 0 ? percent(rate) : "–"}</td>;
    return rows.map(({ label, rates }) => ({ label, cells: rates.map(bar) }));
  };
  const bands = [...new Map(all.flatMap(({ values }) => values).filter(({ rate }) => rate.mean > 0).map(({ from, to }) => [from, to]))].sort(([a], [b]) => a - b);
  const values = bands.map(([from, to]) => ({
    label: to - from > 1 ? `${plain(from)}–\u200b${plain(to - 1)}` : plain(from),
    rates: all.map((side) => side.values.find((band) => band.from === from)?.rate.mean ?? 0),
  }));
  const ratesOf = (id: LineId): number[] => all.map((side) => side.lines.find((line) => line.id === id)?.rate.mean ?? 0);
  const named = new Map(sides.toReversed().flatMap(({ ruleset, statistics }) => statistics.lines.filter(({ id }) => !BOOKKEEPING.test(id)).map(({ id }) => [id, lineName(id, lang, ruleset)] as const)));
  const lines = [...named].map(([id, label]) => ({ label, rates: ratesOf(id) })).sort((a, b) => Math.max(...b.rates) - Math.max(...a.rates));

  return (
    <div class="statistics">
      <SideBySide title={t("outcomes")} sides={sides} rows={outcomes} />
      <SideBySide title={t("values")} sides={sides} rows={shares(values)} />
      <div class="stack">
        <SideBySide title={t("lines")} sides={sides} rows={shares(lines).slice(0, allLines ? undefined : LINES_SHOWN)} />
        {lines.length > LINES_SHOWN && <Button label={r("showAll", { count: lines.length })} expanded={allLines} onClick={() => setAllLines(!allLines)} />}
      </div>
    </div>
  );
}
