// The engine's word on a problem: its best discards, with the reader's and the author's wherever they rank.
import type { VNode } from "preact";
import type { ProblemWorking } from "../app/embed/working.js";
import { rowsOf, topRows } from "../app/model/advice.js";
import { DiscardList } from "../app/results/analyse.js";
import { Basis, Estimated } from "../app/results/basis.js";
import { ChoiceList } from "../app/results/choice-list.js";
import { useAdvice } from "../app/results/use-advice.js";
import { bestOf } from "../app/results/wording.js";
import { usePhrases } from "../app/ui/language.js";
import { ADVICE } from "../locales/page/advice.js";
import { FIGURE_CONTROLS } from "../locales/page/figure.js";

const LEAST_ROWS = 3;

interface Props {
  working: ProblemWorking;
  picked: string | undefined;
}

function Ranking({ working, picked }: Props): VNode {
  const t = usePhrases(FIGURE_CONTROLS);
  const a = usePhrases(ADVICE);
  const { board, answer, analysis } = working;
  const answered = useAdvice(working);
  if (!answered || answered.stale) return <small class="pending">{a("working")}</small>;

  const isShown = (tile: string | undefined, rank: number, tied: number): boolean =>
    rank < Math.max(LEAST_ROWS, tied) || [...answer, picked].includes(tile);
  const badges = (tile: string): VNode | false =>
    [...answer, picked].includes(tile) && (
      <p class="row">
        {answer.includes(tile) && <span class="badge">{t("authors")}</span>}{" "}
        {tile === picked && <span class="badge">{t("yours")}</span>}
      </p>
    );
  const { advice } = answered;
  const rows = advice ? rowsOf(board.ruleset, advice, analysis).filter(({ left }) => left) : [];
  // A short hand cannot be played on, but its useful tiles can be counted.
  if (!advice || rows.length === 0) {
    const { discards = [] } = analysis;
    const shown = discards.filter(({ tile }, rank) => isShown(tile, rank, bestOf(discards).length));
    return <DiscardList board={board} discards={shown} remark={badges} />;
  }
  const shown = rows.filter(({ left }, rank) => isShown(left?.tile, rank, topRows(rows).length));
  return (
    <>
      <Estimated advice={advice} />
      <ChoiceList board={board} rows={shown} remark={badges} />
      <Basis advice={advice} />
    </>
  );
}

export function ProblemFigures(props: Props): VNode {
  return (
    <section class="card analysis">
      <p class="label">{usePhrases(FIGURE_CONTROLS)("figures")}</p>
      <Ranking {...props} />
    </section>
  );
}
