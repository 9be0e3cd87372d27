import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { randomHand } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { PRIMERS } from "../../locales/page/examples.js";
import { RESULTS } from "../../locales/page/results.js";
import { boardOf, withWinApart } from "../model/board.js";
import { changed, emptyInput, rulesOf, type Change, type Input } from "../model/input.js";
import { verdictOn } from "../model/verdict.js";
import { Analyse } from "../results/analyse.js";
import { Chances } from "../results/chances.js";
import { Headline } from "../results/headline.js";
import { Split } from "../results/split.js";
import { Understand } from "../results/understand.js";
import { Button, Card } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { Build } from "./build.js";
import { Examples } from "./examples.js";
import { HandText } from "./hand-text.js";
import { Situation } from "./situation.js";

const UNDO_STEPS = 200;

/** Remembers each input that is replaced, whoever replaced it. */
function useUndo(input: Input, onChange: Change): { change: Change; undo: (() => void) | undefined } {
  const [history] = useState({ earlier: [] as Input[], current: input, forget: false });
  if (JSON.stringify(history.current) !== JSON.stringify(input)) {
    if (!history.forget) history.earlier = [...history.earlier.slice(-UNDO_STEPS), history.current];
    history.current = input;
  }
  history.forget = false;
  const change: Change = (next, how) => {
    history.forget = how?.replace ?? false;
    onChange(next, how);
  };
  const undo = (): void => {
    history.forget = true;
    onChange(history.earlier.pop() ?? input);
  };
  return { change, undo: history.earlier.length > 0 ? undo : undefined };
}

/** Builds a hand and explains it. The input belongs to the caller, who gets every change. */
export function Calculator({ input: given, onChange }: { input: Input; onChange: Change }): VNode {
  const t = usePhrases(CALCULATOR);
  const r = usePhrases(RESULTS);
  const primer = usePhrases(PRIMERS);
  const board = useMemo(() => boardOf(withWinApart(given)), [given]);
  const { input, ruleset, table } = board;
  const verdict = useMemo(() => verdictOn(input), [input]);
  const { change, undo } = useUndo(given, onChange);
  const [examplesOpen, setExamplesOpen] = useState(false);
  const [shortHands, setShortHands] = useState(false);
  const examplesButton = useRef<HTMLDivElement>(null);

  const random = (): void => change(changed(emptyInput(input), { ...randomHand({ ...rulesOf(input), seed: Math.floor(Math.random() * 2 ** 32) }), ...rulesOf(input) }));
  const loadExample = (example: Input): void => {
    setExamplesOpen(false);
    examplesButton.current?.querySelector<HTMLElement>("[aria-expanded]")?.focus({ preventScroll: true });
    change(example);
  };
  const { result, analysis, wanted, error } = verdict;
  const analysed = analysis && (wanted <= 1 || shortHands) ? analysis : undefined;

  return (
    <Split
      headline={<Headline ruleset={ruleset} verdict={verdict} />}
      input={
        <>
          <Build board={board} onChange={change}>
            <div class="tools" ref={examplesButton}>
              <Button icon="undo" label={t("undo")} unavailable={!undo} onClick={() => undo?.()} />
              <Button icon="clear" label={t("clear")} onClick={() => change(emptyInput(input))} />
              <Button icon="dice" label={t("random")} onClick={random} />
              <Button icon="book" label={t("examples")} expanded={examplesOpen} onClick={() => setExamplesOpen(!examplesOpen)} />
            </div>
            {examplesOpen && <Examples input={input} onPick={loadExample} />}
          </Build>
          <div class="card"><HandText board={board} onChange={change} /></div>
          <Situation board={board} onChange={change} />
        </>
      }
    >
      {result && <Understand input={input} ruleset={ruleset} table={table} result={result} />}
      {analysed && <Analyse board={board} analysis={analysed} onChange={change} />}
      {analysed && wanted <= 1 && <Chances board={board} />}
      {!result && !analysed && !error && (
        <Card title={r("start")}>
          <p class="primer">{primer(ruleset.family)}</p>
          <h3>{r("startMore")}</h3>
          <Examples input={input} onPick={change} />
          {wanted < ruleset.handSize - 2 && <Button label={r("analyseShort")} unavailable={!analysis} onClick={() => setShortHands(true)} />}
        </Card>
      )}
    </Split>
  );
}
