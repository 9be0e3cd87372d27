import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action, Prospects } from "../../api/index.js";
import { ADVICE } from "../../locales/page/advice.js";
import { RESULTS } from "../../locales/page/results.js";
import { barsDiscards, topRows, type AdviceRow } from "../model/advice.js";
import type { Board } from "../model/board.js";
import { Button, Notice, Stepper } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { useAdviceWords } from "./advice-words.js";
import { Discards, DISCARDS_SHOWN } from "./analyse.js";
import { Basis, Estimated } from "./basis.js";
import { Chart } from "./chart.js";
import { ChoiceList, Warnings } from "./choice-list.js";
import { BETWEEN } from "./left-out.js";
import type { HandAdvice, HandAnswer } from "./use-hand-advice.js";

const MOST_DRAWS = 40;

type OnPlay = (action: Pick<Action, "type" | "tiles">) => void;

function Waiting({ board, prospects }: { board: Board; prospects: Prospects }): VNode {
  const t = usePhrases(ADVICE);
  const words = useAdviceWords(board.ruleset);
  const figures = (["ready", "win", "points"] as const).filter((figure) => figure !== "ready" || prospects.shanten > 0);
  return (
    <>
      <dl class="changes prospects">
        {figures.map((figure) => (
          <div key={figure}>
            <dt>{t(figure)}</dt>
            <dd>{figure === "points" ? words.points(prospects.points) : words.chance(prospects[figure])}</dd>
          </div>
        ))}
      </dl>
      <Warnings notes={prospects.notes} />
      <Chart winByDraw={prospects.winByDraw} />
    </>
  );
}

function Ranking({ board, rows, onPlay }: { board: Board; rows: AdviceRow[]; onPlay: OnPlay }): VNode {
  const t = usePhrases(ADVICE);
  const r = usePhrases(RESULTS);
  const words = useAdviceWords(board.ruleset);
  const [all, setAll] = useState(false);
  const [picked, setPicked] = useState<{ name: string; hand: string }>();
  const shown = all ? rows : rows.slice(0, Math.max(DISCARDS_SHOWN, topRows(rows).length));
  const ways = new Map(rows.flatMap((row) => row.ways).map((way) => [words.action(way.action), way]));
  const { hand } = board.input;
  const plotted = picked?.hand === hand && ways.has(picked.name) ? picked.name : ([...ways.keys()][0] ?? "");
  return (
    <>
      <ChoiceList board={board} rows={shown} onPlay={onPlay} />
      {rows.length > shown.length && (
        <Button label={r("showAll", { count: rows.length })} onClick={() => setAll(true)} />
      )}
      <Chart winByDraw={ways.get(plotted)?.winByDraw ?? []}>
        <select
          aria-label={t("plotted")}
          value={plotted}
          onChange={(event) => setPicked({ name: event.currentTarget.value, hand })}
        >
          {[...ways.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Chart>
    </>
  );
}

function Answer({ answer, onPlay }: { answer: HandAnswer; onPlay: OnPlay }): VNode {
  const { subject, advice, failure, rows } = answer;
  const { board, analysis, question } = subject;
  const t = usePhrases(ADVICE);
  const r = usePhrases(RESULTS);
  const names = useNames(board.ruleset);
  if (!advice)
    return (
      <>
        <Notice>{names.error(failure)}</Notice>
        {analysis.discards && (
          <Discards
            board={board}
            discards={analysis.discards}
            onDiscard={(tiles) => onPlay({ type: "discard", tiles })}
          />
        )}
      </>
    );
  const flags = (question.flags ?? []).map(names.flag).join(BETWEEN);
  return (
    <>
      <h3>{analysis.discards ? r("discards") : t("chances")}</h3>
      {barsDiscards(rows, analysis) && <p class="notice unfit">{t(flags ? "barredWith" : "barred", { flags })}</p>}
      <Estimated advice={advice} />
      {advice.waiting && <Waiting board={board} prospects={advice.waiting} />}
      {rows.length > 0 && <Ranking board={board} rows={rows} onPlay={onPlay} />}
      <Basis advice={advice} />
    </>
  );
}

/** The advice on a hand in play: its ranked choices, or its prospects while it waits to draw. */
export function Chances({ handAdvice, onPlay }: { handAdvice: HandAdvice; onPlay: OnPlay }): VNode {
  const t = usePhrases(ADVICE);
  const { answer, draws, setDraws } = handAdvice;
  const shownDraws = draws ?? answer?.advice?.draws;
  return (
    <div class="chances" aria-busy={answer?.stale ?? true}>
      {answer ? (
        <div class={answer.stale ? "answer stale" : "answer"} inert={answer.stale}>
          <Answer answer={answer} onPlay={onPlay} />
        </div>
      ) : (
        <small class="pending">{t("working")}</small>
      )}
      {shownDraws !== undefined && (
        <div class="fields">
          <Stepper label={t("draws")} value={shownDraws} max={MOST_DRAWS} onChange={setDraws} />
          <Button label={t("usualDraws")} unavailable={draws === undefined} onClick={() => setDraws(undefined)} />
        </div>
      )}
    </div>
  );
}
