import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { analyze, type Advice, type Ruleset, type View } from "../../../api/index.js";
import { ADVICE } from "../../../locales/page/advice.js";
import { PLAY } from "../../../locales/page/play.js";
import { PRACTICE } from "../../../locales/page/practice.js";
import { rowsOf, topRows, type AdviceRow } from "../../model/advice.js";
import { useAdviceWords } from "../../results/advice-words.js";
import { Basis, Estimated } from "../../results/basis.js";
import { ChoiceList } from "../../results/choice-list.js";
import { useAdvice } from "../../results/use-advice.js";
import { Button, Card, Notice } from "../../ui/controls.js";
import { singleTap } from "../../ui/double-tap.js";
import { usePhrases } from "../../ui/language.js";
import { useNames } from "../../ui/names.js";
import { OwnHand } from "../choices.js";
import { Cloth, tableFor } from "../cloth.js";
import { costOf } from "../costs.js";
import { turnOf } from "../game.js";
import { Why } from "../hint.js";
import { draftFromView } from "../position.js";
import { useTableWords } from "../words.js";
import { discardQuestion } from "./discard-question.js";
import { TallyText, type QuizProps } from "./quiz.js";

const ROWS_SHOWN = 5;

interface Judgement {
  advice: Advice;
  rows: AdviceRow[];
  grade: "best" | "close" | "costly";
  loss: number;
}

/** Only the tile is asked for, so it is judged by the better way to throw it. */
function judged(ruleset: Ruleset, view: View, advice: Advice, tile: string): Judgement {
  const rows = rowsOf(ruleset, advice, analyze(view));
  const row = rows.find(({ best }) => best.action.tiles === tile);
  const cost = row && costOf(advice, row.best.action);
  const grade = row && topRows(rows).includes(row) ? "best" : cost?.notable === false ? "close" : "costly";
  return { advice, rows, grade, loss: cost?.loss ?? 0 };
}

function Verdict({ ruleset, view, judgement }: { ruleset: Ruleset; view: View; judgement: Judgement }): VNode {
  const t = usePhrases(PRACTICE);
  const { advice, grade, loss } = judgement;
  const points = useAdviceWords(ruleset).points(loss);
  const words = useTableWords(ruleset);
  const [best] = advice.choices;
  return (
    <>
      <strong>{t(grade, { points })}</strong>{" "}
      {best &&
        (grade !== "best" || best.action.type !== "discard") &&
        t("bestIs", { action: words.action(best.action) })}{" "}
      <Why ruleset={ruleset} view={view} advice={advice} />
    </>
  );
}

/** Asks for a discard at a table, and judges it by `advise`. */
export function DiscardQuiz({ rules, ruleset, number, tally, answer, onAnswer, onNext, onOpen }: QuizProps): VNode {
  const t = usePhrases(PRACTICE);
  const p = usePhrases(PLAY);
  const a = usePhrases(ADVICE);
  const names = useNames(ruleset);
  const frame = useMemo(() => discardQuestion(rules, number), []);
  const { view, events } = frame;
  const table = useMemo(() => tableFor(ruleset, view), []);
  const { advice, failure } = useAdvice({ question: view }) ?? {};
  const discards = view.actions.filter(({ type }) => type === "discard");
  const [picked, setPicked] = useState(discards.find(({ tiles }) => tiles === answer)?.tiles);
  const judgement = useMemo(() => advice && picked && judged(ruleset, view, advice, picked), [advice, picked]);
  useLayoutEffect(() => {
    if (judgement && picked) onAnswer(picked, judgement.grade !== "costly");
  }, [judgement]);

  const best = judgement ? discards.find(({ tiles }) => tiles === advice?.choices[0]?.action.tiles) : undefined;
  const turn = p("turn", { turn: turnOf(rules, view.position.seat, events) });
  const round = ruleset.fields.includes("round") && t("round", { wind: names.wind(view.position.round ?? "east") });
  const isShown = ({ best }: AdviceRow, rank: number): boolean => rank < ROWS_SHOWN || best.action.tiles === picked;
  return (
    <div class="play discard-quiz">
      <Cloth ruleset={ruleset} table={table} frame={frame} dealt={frame} title={round ? `${round} · ${turn}` : turn}>
        <div class="console">
          {failure !== undefined && <Notice>{names.error(failure)}</Notice>}
          <p class="prompt" role="status">
            {judgement ? (
              <Verdict ruleset={ruleset} view={view} judgement={judgement} />
            ) : picked && failure === undefined ? (
              a("working")
            ) : (
              t("whichDiscard")
            )}
          </p>
          <OwnHand
            ruleset={ruleset}
            table={table}
            view={view}
            actions={discards}
            hint={best}
            onAct={({ tiles }) => setPicked(picked ?? tiles)}
          />
          <div class="tools">
            <Button primary={Boolean(judgement)} label={t(judgement ? "next" : "skip")} onClick={singleTap(onNext)} />
            <TallyText tally={tally} />
            <Button label={p("open")} onClick={singleTap(() => onOpen(draftFromView(view)))} />
          </div>
        </div>
      </Cloth>
      <Card title={t(judgement ? "ranking" : "how")} name="analysis">
        {judgement ? (
          <>
            <Estimated advice={judgement.advice} />
            <ChoiceList
              board={{ ruleset, table }}
              rows={judgement.rows.filter(isShown)}
              remark={(tile) =>
                tile === picked && (
                  <p>
                    <span class="badge">{p("youChose")}</span>
                  </p>
                )
              }
            />
            <Basis advice={judgement.advice} />
          </>
        ) : (
          <small>{t("howJudged")}</small>
        )}
      </Card>
    </div>
  );
}
