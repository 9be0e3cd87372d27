import type { VNode } from "preact";
import type { NoWin, Win } from "../api/index.js";
import { boardOf } from "../app/model/board.js";
import type { Input } from "../app/model/input.js";
import { verdictOn } from "../app/model/verdict.js";
import { Headline } from "../app/results/headline.js";
import { Understand } from "../app/results/understand.js";
import { usePhrases } from "../app/ui/language.js";
import { useNames } from "../app/ui/names.js";
import { EMBEDDED } from "../locales/page/embed.js";

/** A score in the few lines that an article can spare, with the whole working folded beneath. */
export function Score({ input, result }: { input: Input; result: Win | NoWin }): VNode {
  const t = usePhrases(EMBEDDED);
  const { ruleset, table } = boardOf(input);
  const names = useNames(ruleset);
  const lines = result.win ? result.lines.filter(({ unit }) => unit !== "fu") : [];
  return (
    <>
      <div class="card summary">
        <Headline ruleset={ruleset} verdict={verdictOn({ input })} />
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
      {(result.win || result.nearest) && (
        <details class="working-fold">
          <summary>{t("working")}</summary>
          <div class="stack">
            <Understand input={input} ruleset={ruleset} table={table} result={result} />
          </div>
        </details>
      )}
    </>
  );
}
