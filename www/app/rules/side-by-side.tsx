import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ruleset, TableStatistics } from "../../api/index.js";
import { RESULTS } from "../../locales/page/results.js";
import { TRIAL } from "../../locales/page/trial.js";
import { Button } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";

export interface RulesColumn {
  name: string;
  ruleset: Ruleset;
  statistics: TableStatistics;
}

export interface Row {
  label: string;
  cells: VNode[];
  /** Whether the gap between its cells exceeds the noise. */
  marked?: boolean;
}

interface Props {
  title: string;
  sides: RulesColumn[];
  rows: Row[];
  /** How many rows show at first, besides the marked ones. */
  most?: number;
}

/** A table with a column for each set of rules. */
export function SideBySide({ title, sides, rows, most = Infinity }: Props): VNode | null {
  const t = usePhrases(TRIAL);
  const r = usePhrases(RESULTS);
  const [all, setAll] = useState(false);
  const first = rows.filter(({ marked }, index) => index < most || marked);
  if (rows.length === 0) return null;
  return (
    <div class="stack">
      <table class="side-by-side">
        <thead>
          <tr>
            {[title, ...sides.map(({ name }) => name)].map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(all ? rows : first).map(({ label, cells, marked }, index) => (
            <tr key={index} class={marked ? "marked" : undefined}>
              <th scope="row">
                {label}
                {marked && "\u00a0"}
                {marked && (
                  <span class="mark" role="img" aria-label={t("beyondNoise")}>
                    ◆
                  </span>
                )}
              </th>
              {cells}
            </tr>
          ))}
        </tbody>
      </table>
      {first.length < rows.length && (
        <Button label={r("showAll", { count: rows.length })} expanded={all} onClick={() => setAll(!all)} />
      )}
    </div>
  );
}
