// A score in the few lines that an article can spare, with the whole working folded beneath.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { arithmetic, type NoWin, type PriceInput, type Ruleset, type Win } from "../api/index.js";
import type { Board } from "../app/model/board.js";
import { seatOf } from "../app/model/input.js";
import { verdictOn, type Verdict } from "../app/model/verdict.js";
import { Headline } from "../app/results/headline.js";
import { Payments, Understand } from "../app/results/understand.js";
import { usePhrases } from "../app/ui/language.js";
import { useNames } from "../app/ui/names.js";
import { FIGURE_CONTROLS } from "../locales/page/figure.js";

function Summary({ ruleset, verdict }: { ruleset: Ruleset; verdict: Verdict }): VNode {
  const names = useNames(ruleset);
  const lines = verdict.result?.win ? verdict.result.lines.filter(({ unit }) => unit !== "fu") : [];
  return (
    <div class="card summary">
      <Headline ruleset={ruleset} verdict={verdict} />
      {lines.length > 0 && (
        <ul>
          {lines.map(({ id, value, unit }, index) => (
            <li key={index}>
              {names.line(id)} <small>{names.amount(value, unit)}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The working is most of a figure's cost, and few readers ask for it, so it is drawn when one does. */
function Fold({ children }: { children: VNode }): VNode {
  const t = usePhrases(FIGURE_CONTROLS);
  const [wanted, setWanted] = useState(false);
  return (
    <details class="working-fold" onToggle={() => setWanted(true)}>
      <summary onClick={() => setWanted(true)}>{t("working")}</summary>
      <div class="stack">{wanted && children}</div>
    </details>
  );
}

export function Score({ board: { input, ruleset, table }, result }: { board: Board; result: Win | NoWin }): VNode {
  return (
    <>
      <Summary ruleset={ruleset} verdict={result.win ? { result, wanted: 0 } : verdictOn({ input })} />
      {(result.win || result.nearest) && (
        <Fold>
          <Understand input={input} ruleset={ruleset} table={table} result={result} />
        </Fold>
      )}
    </>
  );
}

export function CountedScore({ ruleset, count, result }: { ruleset: Ruleset; count: PriceInput; result: Win }): VNode {
  return (
    <>
      <Summary ruleset={ruleset} verdict={{ result, wanted: 0 }} />
      <Fold>
        <Payments ruleset={ruleset} winner={seatOf(count)} win={result} sums={arithmetic(count)} />
      </Fold>
    </>
  );
}
