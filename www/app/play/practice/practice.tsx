import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ViewProps } from "../../ui/view-props.js";
import { randomSeed, readSeed } from "../progress.js";
import { DiscardQuiz } from "./discard-quiz.js";
import { tallyIn, withTally, type Quiz } from "./progress.js";
import { ScoringQuiz } from "./scoring-quiz.js";

const VIEWS = { scoring: ScoringQuiz, discards: DiscardQuiz };

/** A quiz under the rules in use. Each question is a step in the browser's history. */
export function Practice({ quiz, rules, handState, params, go }: ViewProps & { quiz: Quiz }): VNode | null {
  const number = readSeed(params.question);
  const withNewQuestion = (): { params: typeof params } => ({ params: { ...params, question: String(randomSeed()) } });
  useLayoutEffect(() => {
    if (number === undefined) go(withNewQuestion(), { replace: true });
  }, [params]);
  if (number === undefined) return null;

  const tally = tallyIn(params);
  const count = (isRight: boolean): void =>
    go(
      { params: withTally(params, { asked: tally.asked + 1, right: tally.right + Number(isRight) }) },
      { replace: true },
    );
  const View = VIEWS[quiz];
  return (
    <View
      key={JSON.stringify([rules, number])}
      rules={rules}
      ruleset={handState.ruleset}
      number={number}
      tally={tally}
      onAnswer={count}
      onNext={() => go(withNewQuestion())}
      onOpen={(draft) => go({ view: "hand", draft })}
    />
  );
}
