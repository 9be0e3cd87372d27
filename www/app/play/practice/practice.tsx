import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ViewProps } from "../../ui/view-props.js";
import { randomSeed, readSeed } from "../progress.js";
import { DiscardQuiz } from "./discard-quiz.js";
import { answerIn, tallyIn, withAnswer, withQuestion, type Quiz } from "./progress.js";
import { ScoringQuiz } from "./scoring-quiz.js";

const VIEWS = { scoring: ScoringQuiz, discards: DiscardQuiz };

/** A quiz under the rules in use. Each question is a step in the browser's history. */
export function Practice({ quiz, rules, handState, params, go }: ViewProps & { quiz: Quiz }): VNode | null {
  const number = readSeed(params.question);
  const withNewQuestion = (): { params: typeof params } => ({ params: withQuestion(params, randomSeed()) });
  useLayoutEffect(() => {
    if (number === undefined) go(withNewQuestion(), { replace: true });
  }, [params]);
  if (number === undefined) return null;

  const View = VIEWS[quiz];
  return (
    <View
      key={JSON.stringify([rules, number])}
      rules={rules}
      ruleset={handState.ruleset}
      number={number}
      tally={tallyIn(params)}
      answer={answerIn(params, rules)}
      onAnswer={(answer, isRight) => go({ params: withAnswer(params, rules, answer, isRight) }, { replace: true })}
      onNext={() => go(withNewQuestion())}
      onOpen={(draft) => go({ view: "hand", draft })}
    />
  );
}
