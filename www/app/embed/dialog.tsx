import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rulesets, type PresetId } from "../../api/index.js";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import { SHELL } from "../../locales/page/shell.js";
import { describeHand } from "../../tiles/describe.js";
import { handData } from "../../tiles/hand-data.js";
import { handPicture } from "../../tiles/picture.js";
import { RulesPicker } from "../calculator/rules-picker.js";
import { ifPossible } from "../model/attempt.js";
import type { HandState } from "../model/board.js";
import { fit, fitOptions } from "../model/fit.js";
import type { Input } from "../model/input.js";
import { verdictOn } from "../model/verdict.js";
import { writeLink } from "../model/link.js";
import { Button, Choice, Notice } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { attributesFrom, SHOWS, type Attributes, type Show } from "./attributes.js";
import { LEVELS, type Level } from "./levels.js";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|)$/;

/** What this hand has to show, the most telling first. */
function showsOf(handState: HandState): [Show, ...Show[]] {
  const { error, result, analysis, wanted } = verdictOn(handState);
  if (error || !handState.input.hand) return ["calculator"];
  // An embedded calculator would take a hand that has just called for one that has drawn.
  if (handState.read.called) return ["waits", "tiles"];
  if (result?.win || result?.nearest) return ["score", "compare", "tiles", "calculator"];
  if (!analysis) return ["tiles", "calculator"];
  return wanted <= 1 ? ["waits", "tiles", "calculator"] : ["tiles", "waits", "calculator"];
}

/** Rules worth comparing with: another game that can hold the hand, if there is one. */
function likelyRival({ read, input, ruleset: { id, family } }: HandState): PresetId {
  const holding = rulesets().filter(
    (other) => other.id !== id && verdictOn(fit(read, fitOptions(other.id, input.options))).result,
  );
  return (holding.find((other) => other.family !== family) ?? holding[0])?.id ?? id;
}

function attributesFor(input: Input, show: Show, rival: PresetId): Attributes {
  if (show === "tiles") return attributesFrom({ ...input, by: undefined });
  const rules = show === "compare" ? [...new Set([input.rules, rival])].join(" ") : input.rules;
  return { ...attributesFrom(show === "waits" ? { ...input, by: undefined } : input), rules, show };
}

function Choices({ handState }: { handState: HandState }): VNode {
  const { input } = handState;
  const t = usePhrases(EMBED_DIALOG);
  const lang = useLanguage();
  const shows = useMemo(() => showsOf(handState), [handState]);
  const [level, setLevel] = useState<Level>("element");
  const [show, setShow] = useState(shows[0]);
  const [rival, setRival] = useState(() => likelyRival(handState));

  const hand = (input.hand && ifPossible(() => handData(input))) || undefined;
  const levels = (Object.keys(LEVELS) as Level[]).filter((id) => id !== "picture" || hand);
  const site = new URL(".", location.href).href;
  const embed = {
    attributes: attributesFor(input, show, rival),
    site,
    link:
      site +
      writeLink({ view: "hand", draft: handState.read, rules: handState.rulesContext.rules, name: "", params: {} }),
    alt: hand ? describeHand(hand, lang) : t("calculator"),
    svg: hand ? handPicture(hand, { lang }) : "",
  };
  const Code = LEVELS[level];
  return (
    <>
      {OWN_MACHINE.test(location.hostname) && <Notice>{t("local")}</Notice>}
      <Choice label={t("level")} choices={levels} value={level} name={t} onChange={setLevel} />
      <small>{t(`${level}Hint`)}</small>
      {level !== "picture" && (
        <Choice
          label={t("show")}
          choices={SHOWS.filter((id) => shows.includes(id))}
          value={show}
          name={t}
          onChange={setShow}
        />
      )}
      {level !== "picture" && show === "compare" && (
        <div class="field" role="group" aria-label={t("against")}>
          <span class="label" aria-hidden="true">
            {t("against")}
          </span>
          <RulesPicker rules={{ rules: rival }} onPick={setRival} />
        </div>
      )}
      <Code embed={embed} />
    </>
  );
}

function Dialog({ handState, onClose }: { handState: HandState; onClose: () => void }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="embed" ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <div class="heading">
          <h2 id={id}>{t("title")}</h2>
          <Button icon="close" iconOnly label={t("close")} onClick={() => dialog.current?.close()} />
        </div>
        <Choices handState={handState} />
      </div>
    </dialog>
  );
}

/** Opens the dialog that writes the code to put this hand in an article. */
export function EmbedButton({ handState }: { handState: HandState }): VNode {
  const t = usePhrases(SHELL);
  const [embedding, setEmbedding] = useState<HandState>();
  return (
    <>
      <Button icon="code" label={t("embed")} onClick={() => setEmbedding(handState)} />
      {embedding && <Dialog handState={embedding} onClose={() => setEmbedding(undefined)} />}
    </>
  );
}
