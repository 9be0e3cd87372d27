import { render, type VNode } from "preact";
import { boardOf, withWinApart } from "../model/board.js";
import type { Input } from "../model/input.js";
import { analysisOf, verdictOn } from "../model/verdict.js";
import { Surface } from "../ui/surface.js";
import { Analyse } from "./analyse.js";
import { Headline } from "./headline.js";
import { Understand } from "./understand.js";

function Result({ input }: { input: Input }): VNode {
  const { ruleset, table } = boardOf(input);
  const verdict = verdictOn(input);
  return (
    <>
      <div class="card"><Headline ruleset={ruleset} verdict={verdict} /></div>
      {verdict.result && <Understand input={input} ruleset={ruleset} table={table} result={verdict.result} />}
    </>
  );
}

/** Fills a container with a hand's score and working. Its root must adopt `appStyles()`. */
export function showResult(container: Element, input: Input, lang?: string): void {
  render(<Surface lang={lang}><Result input={withWinApart(input)} /></Surface>, container);
}

/** Likewise with the hand's waits or discards. Throws `MahjongError` for a hand that cannot be analysed. */
export function showWaits(container: Element, input: Input, lang?: string): void {
  render(<Surface lang={lang}><Analyse board={boardOf(input)} analysis={analysisOf(input)} /></Surface>, container);
}
