import type { VNode } from "preact";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { GAMES } from "../../locales/games/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { say } from "../../locales/page/phrases.js";
import { RESULTS } from "../../locales/page/results.js";
import type { HandState } from "../model/board.js";
import { EMPTY_DRAFT, type Draft } from "../model/draft.js";
import { afterDiscard, randomDraft, type Change } from "../model/edits.js";
import { verdictOn } from "../model/verdict.js";
import { Analyse } from "../results/analyse.js";
import { BestChoice } from "../results/best-choice.js";
import { Chances } from "../results/chances.js";
import { GuideContext } from "../results/entry-link.js";
import { Headline } from "../results/headline.js";
import { Split } from "../results/split.js";
import { Understand } from "../results/understand.js";
import { useHandAdvice } from "../results/use-hand-advice.js";
import { Button, Card } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { AT_HAND, Build } from "./build.js";
import { Examples } from "./examples.js";
import { HandText } from "./hand-text.js";
import { Situation } from "./situation.js";
import type { Undoable } from "../ui/use-undo.js";

/** Builds a hand and explains it. The draft belongs to the caller, who gets every change. */
export function Calculator({ handState, change, undo }: Undoable & { handState: HandState }): VNode {
  const t = usePhrases(CALCULATOR);
  const r = usePhrases(RESULTS);
  const lang = useLanguage();
  const {
    input,
    ruleset,
    table,
    leftOut,
    rulesContext: { rules },
  } = handState;
  const verdict = useMemo(() => verdictOn(handState), [handState]);
  const guide = useContext(GuideContext)?.link();
  const handAdvice = useHandAdvice(handState, verdict);
  const [aim, setAim] = useState(AT_HAND);
  const [examplesOpen, setExamplesOpen] = useState(false);
  const [shortHands, setShortHands] = useState(false);
  const [clearings, setClearings] = useState(0);
  const examplesButton = useRef<HTMLDivElement>(null);

  // Starting a new hand points the picker back at the concealed tiles.
  const begin: Change = (draft, how) => {
    setAim(AT_HAND);
    change(draft, how);
  };
  const clear = (): void => {
    setClearings(clearings + 1);
    begin(EMPTY_DRAFT);
  };
  const takeBack = (): void => {
    setAim({ ...aim, editing: undefined });
    undo?.();
  };
  const loadExample = (example: Draft): void => {
    setExamplesOpen(false);
    examplesButton.current?.querySelector<HTMLElement>("[aria-expanded]")?.focus({ preventScroll: true });
    begin(example);
  };
  const { result, analysis, unfit, wanted, error } = verdict;
  const analysed = analysis && (wanted <= 1 || shortHands) ? analysis : undefined;
  const answer = handAdvice?.answer;
  const adviceless = !handAdvice || (answer?.stale === false && answer.rows.length === 0);

  return (
    <Split
      headline={
        <Headline
          ruleset={ruleset}
          verdict={verdict}
          advised={adviceless ? undefined : <BestChoice ruleset={ruleset} answer={answer} />}
        />
      }
      leftOut={leftOut}
      input={
        <>
          <Build handState={handState} aim={aim} onAim={setAim} onChange={change}>
            <div class="tools" ref={examplesButton}>
              <Button icon="undo" label={t("undo")} unavailable={!undo} onClick={takeBack} />
              <Button icon="clear" label={t("clear")} onClick={clear} />
              <Button
                icon="dice"
                label={t("random")}
                onClick={() => begin(randomDraft(rules, Math.floor(Math.random() * 2 ** 32)))}
              />
              <Button
                icon="book"
                label={t("examples")}
                expanded={examplesOpen}
                onClick={() => setExamplesOpen(!examplesOpen)}
              />
            </div>
            {examplesOpen && <Examples rules={rules} onPick={loadExample} />}
          </Build>
          <div class="card">
            <HandText key={clearings} handState={handState} onChange={begin} />
          </div>
          <Situation handState={handState} onChange={change} />
        </>
      }
    >
      {result && <Understand input={input} ruleset={ruleset} table={table} result={result} />}
      {analysed && (
        <Analyse
          board={handState}
          analysis={analysed}
          unfit={unfit}
          onDiscard={(tile) => begin(afterDiscard(handState, tile))}
        >
          {handAdvice && (
            <Chances
              handAdvice={handAdvice}
              onPlay={({ type, tiles = "" }) => begin(afterDiscard(handState, tiles, type === "set-aside"))}
            />
          )}
        </Analyse>
      )}
      {!result && !analysed && !error && (
        <Card title={r("start")}>
          <p class="primer">
            {say(GAMES[ruleset.family].primer, lang)} {guide && <a href={guide}>{r("learn")}</a>}
          </p>
          <h3>{r("startMore")}</h3>
          <Examples rules={rules} onPick={begin} />
          {wanted < ruleset.handSize - 2 && analysis && (
            <Button label={r("analyseShort")} onClick={() => setShortHands(true)} />
          )}
        </Card>
      )}
    </Split>
  );
}
