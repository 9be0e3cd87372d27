import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PLAY } from "../../locales/page/play.js";
import { RELEASE } from "../../locales/page/release.js";
import { Notice, Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import type { ViewProps } from "../ui/view-props.js";
import { AgainstBots } from "./against-bots.js";
import type * as Quizzes from "./practice/practice.js";
import { quizIn, QUIZZES, withQuiz, type Quiz } from "./practice/progress.js";

/** The quizzes' code is fetched when one is first opened. */
function LazyPractice(props: ViewProps & { quiz: Quiz }): VNode {
  const t = usePhrases(PLAY);
  const reload = { label: usePhrases(RELEASE)("reload"), onClick: () => location.reload() };
  const [loaded, setLoaded] = useState<typeof Quizzes | "failed">();
  useEffect(() => void import("./practice/practice.js").then(setLoaded, () => setLoaded("failed")), []);
  if (loaded === "failed") return <Notice offer={reload}>{t("notLoaded")}</Notice>;
  return loaded ? <loaded.Practice {...props} /> : <progress aria-label={t(props.quiz)} />;
}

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
      {quiz ? <LazyPractice {...props} quiz={quiz} /> : <AgainstBots {...props} />}
    </div>
  );
}
