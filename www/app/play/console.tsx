import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { suggest, type Action, type Ruleset, type View } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { tileName } from "../../tiles/describe.js";
import type { Table } from "../../tiles/layout.js";
import { ifPossible } from "../model/attempt.js";
import { analysisOf } from "../model/verdict.js";
import { useStanding } from "../results/headline.js";
import { Button } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { ActionButtons, OwnHand } from "./choices.js";
import type { Frame } from "./game.js";
import { inputOf } from "./position.js";
import { randomSeed, type Playing } from "./use-game.js";
import { useTableWords } from "./words.js";

function Hint({ ruleset, view, hint }: { ruleset: Ruleset; view: View; hint: Action }): VNode {
  const t = usePhrases(PLAY);
  const standing = useStanding();
  const after = /discard|riichi/.test(hint.type) ? ifPossible(() => analysisOf(inputOf(view)))?.discards?.find(({ tile }) => tile === hint.tiles) : undefined;
  return <>{t("hintIs", { action: useTableWords(ruleset).action(hint) })} {after && t("hintLeaves", { standing: standing(after.shanten), count: after.total })}</>;
}

function Prompt({ ruleset, playing: { setup, frame, waiting } }: { ruleset: Ruleset; playing: Playing }): VNode {
  const t = usePhrases(PLAY);
  const lang = useLanguage();
  const names = useNames(ruleset);
  const words = useTableWords(ruleset);
  const { signed } = useFigures();
  const { view: { offered, actions }, events, result } = frame;
  if (waiting) return <span aria-hidden="true">{t("waiting")}</span>;
  // A screen reader hears what the eye has watched: all that has happened since the player's own move.
  const since = events.findLastIndex(({ seat, type }) => seat === setup.seat && !["draw", "replacement", "flower", "reveal"].includes(type)) + 1;
  const news = <span class="spoken">{events.slice(since).filter(({ tiles }) => tiles).map(words.event).join(". ")}. </span>;
  if (result) return <>{news}<strong>{words.ending(result, setup.seat)}</strong> {t("yourChange", { change: signed(result.changes[setup.seat] ?? 0) })}</>;
  if (offered) return <>{news}{t("claim", { seat: names.field(offered.from), tile: tileName(offered.tile, lang) })}</>;
  return <>{news}{t(actions.some(({ type }) => type === "discard") ? "discard" : "decide")}</>;
}

interface Props {
  ruleset: Ruleset;
  table: Table;
  playing: Playing;
  onOpen: () => void;
}

/** The player's side of the table: what is asked, the hand, and the buttons. */
export function Console({ ruleset, table, playing, onOpen }: Props): VNode {
  const t = usePhrases(PLAY);
  const { frame, waiting, act, takeBack, deal } = playing;
  const { view, result } = frame;
  const [hintFor, setHintFor] = useState<Frame>();
  const actions = waiting ? [] : view.actions;
  const hint = hintFor === frame ? suggest(view) : undefined;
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
      <p class="prompt" ref={prompt} role="status" tabIndex={-1}>
        {hint ? <Hint ruleset={ruleset} view={view} hint={hint} /> : <Prompt ruleset={ruleset} playing={playing} />}
      </p>
      <ActionButtons {...choices} />
      {result && <div class="actions"><Button primary icon="dice" label={t("newHand")} onClick={() => deal({ seed: randomSeed() })} /></div>}
      <OwnHand {...choices} />
      <div class="tools">
        <Button icon="bulb" label={t("hint")} unavailable={actions.length === 0} onClick={() => setHintFor(frame)} />
        <Button icon="undo" label={t("takeBack")} unavailable={!takeBack} onClick={() => takeBack?.()} />
        <Button label={t("open")} onClick={onOpen} />
      </div>
    </div>
  );
}
