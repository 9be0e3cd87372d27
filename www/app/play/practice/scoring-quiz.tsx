import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MahjongError, type Ruleset } from "../../../api/index.js";
import { CONTROLS } from "../../../locales/page/controls.js";
import { PLAY } from "../../../locales/page/play.js";
import { PRACTICE } from "../../../locales/page/practice.js";
import { attempt } from "../../model/attempt.js";
import { boardOf } from "../../model/board.js";
import { draftFromTable } from "../../model/edits.js";
import { seatOf } from "../../model/input.js";
import { Headline } from "../../results/headline.js";
import { Understand } from "../../results/understand.js";
import { Button, Notice } from "../../ui/controls.js";
import { singleTap } from "../../ui/double-tap.js";
import { useFigures, usePhrases } from "../../ui/language.js";
import { useNames } from "../../ui/names.js";
import { TallyText, type QuizProps } from "./quiz.js";
import { readAmount, scoringQuestion, type ScoringQuestion } from "./scoring-question.js";
import { WonHand } from "./won-hand.js";

/** The answer of a player who asked to be shown it. Any other is the amounts, with spaces between. */
const GAVE_UP = "shown";

interface ShareProps {
  ruleset: Ruleset;
  share: ScoringQuestion["shares"][number];
  text: string;
  answered: boolean;
  onInput: (text: string) => void;
}

function ShareBox({ ruleset, share: { seats, amount }, text, answered, onInput }: ShareProps): VNode {
  const t = usePhrases(PRACTICE);
  const separator = usePhrases(CONTROLS)("separator");
  const names = useNames(ruleset);
  const { plain } = useFigures();
  const id = useId();
  const isMissed = answered && readAmount(text) !== amount;
  return (
    <div class="field narrow">
      <label class="label" for={id}>
        {t(seats.length > 1 ? "eachPays" : "pays", { seats: seats.map(names.field).join(separator) })}
        {isMissed && <b class="loss"> {plain(amount)}</b>}
      </label>
      <input
        id={id}
        class="text"
        inputMode="numeric"
        autocomplete="off"
        readOnly={answered}
        aria-invalid={isMissed && text !== ""}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}

function Asked({
  question,
  ruleset,
  tally,
  answer,
  onAnswer,
  onNext,
  onOpen,
}: QuizProps & { question: ScoringQuestion }): VNode {
  const t = usePhrases(PRACTICE);
  const p = usePhrases(PLAY);
  const names = useNames(ruleset);
  const { input, result, shares } = question;
  const board = useMemo(() => boardOf(input), [input]);
  const given = answer === GAVE_UP ? [] : (answer?.split(" ") ?? []);
  const [typed, setTyped] = useState(shares.map((_, index) => given[index] ?? ""));
  const rightAnswer = shares.map(({ amount }) => amount).join(" ");
  const outcome = answer && (answer === GAVE_UP ? "shown" : answer === rightAnswer ? "right" : "wrong");
  const [isUnfinished, setUnfinished] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const box = (index: number): HTMLInputElement | undefined => form.current?.querySelectorAll("input")[index];
  // Whoever has begun types on from question to question. On a phone the keyboard would cover the hand.
  useLayoutEffect(() => {
    if (tally.asked > 0 && matchMedia("(pointer: fine)").matches) box(0)?.focus({ preventScroll: true });
  }, []);

  const end = (final: string): void => onAnswer(final, final === rightAnswer);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (outcome) return onNext();
    const amounts = typed.map(readAmount);
    const missing = amounts.indexOf(undefined);
    setUnfinished(missing >= 0);
    if (missing >= 0) return box(missing)?.focus();
    end(amounts.join(" "));
  };
  const working = <Understand input={input} ruleset={ruleset} table={board.table} result={result} />;
  return (
    <div class="scoring-quiz">
      <div class="stack">
        <WonHand board={board} />
        <form class="card" ref={form} onSubmit={submit}>
          <div class="asking">
            <h2>{t("whatIsPaid", { seat: names.field(seatOf(input)) })}</h2>
            <TallyText tally={tally} />
          </div>
          <div class="fields">
            {shares.map((share, index) => (
              <ShareBox
                key={index}
                ruleset={ruleset}
                share={share}
                text={typed[index] ?? ""}
                answered={outcome !== undefined}
                onInput={(text) => setTyped((all) => all.with(index, text))}
              />
            ))}
          </div>
          <div class="judgement" role="status">
            {outcome && outcome !== "shown" && <b class={outcome === "right" ? "gain" : "loss"}>{t(outcome)}</b>}
            {outcome && <Headline ruleset={ruleset} verdict={{ result, wanted: 0 }} />}
            {!outcome && (
              <small class={isUnfinished ? "loss" : undefined}>{t(isUnfinished ? "typeAll" : "inAll")}</small>
            )}
          </div>
          <div class="row">
            <button type="submit" class="button primary" onClick={singleTap(() => undefined)}>
              {t(outcome ? "next" : "check")}
            </button>
            <Button
              label={outcome ? p("open") : t("showAnswer")}
              onClick={singleTap(() => (outcome ? onOpen(draftFromTable(input)) : end(GAVE_UP)))}
            />
          </div>
        </form>
      </div>
      {outcome === "right" ? (
        <details>
          <summary>{t("working")}</summary>
          <div class="stack">{working}</div>
        </details>
      ) : (
        outcome && <div class="stack">{working}</div>
      )}
    </div>
  );
}

/** Asks what each player pays for a win. */
export function ScoringQuiz(props: QuizProps): VNode {
  const { rules, ruleset, number, onNext } = props;
  const t = usePhrases(PRACTICE);
  const names = useNames(ruleset);
  const question = useMemo(() => attempt(() => scoringQuestion(rules, number)), []);
  return question instanceof MahjongError ? (
    <Notice offer={{ label: t("next"), onClick: onNext }}>{names.error(question)}</Notice>
  ) : (
    <Asked {...props} question={question} />
  );
}
