import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ruleset } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import type { Table } from "../../tiles/layout.js";
import { useAdvice } from "../results/use-advice.js";
import { Button, Notice } from "../ui/controls.js";
import { singleTap } from "../ui/double-tap.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { ActionButtons, OwnHand } from "./choices.js";
import type { TableSnapshot } from "./game.js";
import { Hint } from "./hint.js";
import { randomSeed } from "./progress.js";
import { Question, Reasons } from "./prompt.js";
import type { GameControls } from "./use-game.js";

interface Props {
  ruleset: Ruleset;
  table: Table;
  playing: GameControls;
  onOpen: () => void;
}

/** The player's side of the table: what is asked, the hand, and the buttons. */
export function Console({ ruleset, table, playing, onOpen }: Props): VNode {
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const { frame, waiting, act, takeBack, deal, nextHand, match } = playing;
  const { view, result } = frame;
  const [hintFor, setHintFor] = useState<TableSnapshot>();
  const actions = waiting ? [] : view.actions;
  const hinting = hintFor === frame;
  const answered = useAdvice(hinting ? { question: view } : undefined);
  const { advice, failure } = answered?.stale === false ? answered : {};
  const hint = advice?.choices[0]?.action;
  const choices = { ruleset, table, view, actions, hint, onAct: act };

  // A pressed action vanishes. The focus goes to the next question, one Tab before its answers.
  const root = useRef<HTMLDivElement>(null);
  const prompt = useRef<HTMLParagraphElement>(null);
  const hadFocus = root.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus && !root.current?.matches(":focus-within")) prompt.current?.focus({ preventScroll: true });
  });

  return (
    <div class="console" ref={root}>
      {playing.damaged && <Notice>{t("damaged")}</Notice>}
      {failure !== undefined && <Notice>{names.error(failure)}</Notice>}
      <p class="prompt" ref={prompt} role="status" tabIndex={-1}>
        {hinting && failure === undefined ? (
          <Hint ruleset={ruleset} view={view} advice={advice} />
        ) : (
          <Question ruleset={ruleset} playing={playing} />
        )}
        <Reasons ruleset={ruleset} playing={playing} />
      </p>
      <ActionButtons {...choices} />
      <OwnHand {...choices} />
      <div class="tools">
        {result ? (
          <Button
            key="deal"
            primary
            label={t(match.over ? "newMatch" : "nextHand")}
            onClick={singleTap(() => (match.over ? deal({ seed: randomSeed() }) : nextHand()))}
          />
        ) : (
          <Button
            key="hint"
            icon="bulb"
            label={t("hint")}
            unavailable={actions.length === 0}
            onClick={() => setHintFor(frame)}
          />
        )}
        <Button icon="undo" label={t("takeBack")} unavailable={!takeBack} onClick={() => takeBack?.()} />
        <Button label={t("open")} onClick={singleTap(onOpen)} />
      </div>
    </div>
  );
}
