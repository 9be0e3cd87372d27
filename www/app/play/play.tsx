import type { VNode } from "preact";
import { PLAY } from "../../locales/page/play.js";
import { Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { lazy } from "../ui/lazy.js";
import type { ViewProps } from "../ui/view-props.js";
import { AgainstBots } from "./against-bots.js";
import { quizIn, QUIZZES, withQuiz } from "./practice/progress.js";

const Practice = lazy(async () => (await import("./practice/practice.js")).Practice);

/** A match against the bots, or a quiz. The match stays in the link while a quiz is open. */
export function Play(props: ViewProps): VNode {
  const t = usePhrases(PLAY);
  const { params, go } = props;
  const quiz = quizIn(params);
  return (
    <div class="stack play-view">
      <Segments
        label={t("mode")}
        choices={[undefined, ...QUIZZES]}
        value={quiz}
        name={(choice) => t(choice ?? "bots")}
        onChange={(choice) => go({ params: withQuiz(params, choice) })}
      />
      {quiz ? <Practice {...props} quiz={quiz} /> : <AgainstBots {...props} />}
    </div>
  );
}
