// What the two quizzes share.
import type { VNode } from "preact";
import type { Ruleset } from "../../../api/index.js";
import { PRACTICE } from "../../../locales/page/practice.js";
import type { Draft } from "../../model/draft.js";
import type { Rules } from "../../model/input.js";
import { usePhrases } from "../../ui/language.js";
import type { Tally } from "./progress.js";

export interface QuizProps {
  rules: Rules;
  ruleset: Ruleset;
  /** The number of the question. */
  number: number;
  tally: Tally;
  /** What was answered, as the quiz gave it to `onAnswer`. */
  answer: string | undefined;
  onAnswer: (answer: string, isRight: boolean) => void;
  onNext: () => void;
  onOpen: (draft: Draft) => void;
}

export function TallyText({ tally: { asked, right } }: { tally: Tally }): VNode | null {
  const t = usePhrases(PRACTICE);
  return asked > 0 ? <small class="tally">{t("tally", { asked, right })}</small> : null;
}
