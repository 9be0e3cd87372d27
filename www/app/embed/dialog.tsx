import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MahjongError } from "../../api/index.js";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import { RulesPicker } from "../calculator/rules-picker.js";
import { attempt } from "../model/attempt.js";
import type { HandState } from "../model/board.js";
import type { PageState } from "../model/link.js";
import { Button, Choice, Notice } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { SHOWS, type Attributes, type Show } from "./attributes.js";
import { embedOf } from "./code.js";
import { LookDetails, ProblemDetails, TableDetails } from "./details.js";
import { faultText } from "./fault-text.js";
import { figureFrom } from "./figure.js";
import { LEVELS, type Level } from "./levels.js";
import { sceneOf } from "./scene.js";
import { attributesFor, likelyRival, subjectOf, type Subject } from "./subject.js";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|)$/;

/** Those of the writer's edits that a kind of figure has a place for. */
function editsFor(show: Show, { answer = "", explanation = "", ...edits }: Attributes): Attributes {
  if (show === "calculator" || show === "payments") return { caption: edits.caption ?? "", theme: edits.theme ?? "" };
  return show === "problem" ? { ...edits, answer, explanation } : edits;
}

function Code({
  subject,
  level,
  show,
  written,
}: {
  subject: Subject;
  level: Level;
  show: Show;
  written: Attributes;
}): VNode {
  const lang = useLanguage();
  const { explanation = "", ...filled } = Object.fromEntries(
    Object.entries(written).filter(([, value]) => value.trim()),
  );
  const key = JSON.stringify(filled);
  const figure = useMemo(() => figureFrom(filled, show), [key]);
  const scene = useMemo(
    () => (show === "calculator" ? undefined : attempt(() => sceneOf(figure, lang))),
    [figure, lang],
  );
  if (scene instanceof MahjongError)
    return <Notice>{faultText(scene, filled, lang, subject.handState.ruleset)}</Notice>;
  const site = new URL(".", location.href).href;
  const embed = embedOf(scene, { attributes: filled, site, lang, link: site + subject.fragment }, explanation);
  const Written = LEVELS[level];
  return <Written embed={embed} figure={figure} />;
}

function Choices({ subject }: { subject: Subject }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const [level, setLevel] = useState<Level>("element");
  const [wanted, setWanted] = useState(subject.shows[0]);
  const [rival, setRival] = useState(() => likelyRival(subject.handState));
  const [edits, setEdits] = useState<Attributes>({});

  const still = subject.shows.filter((id) => id !== "calculator");
  const levels = (Object.keys(LEVELS) as Level[]).filter((id) => id !== "picture" || still.length > 0);
  const shows: Show[] = level === "picture" ? still : subject.shows;
  const show = shows.includes(wanted) ? wanted : (shows[0] ?? wanted);
  const attributes = { ...attributesFor(subject, show, rival), ...editsFor(show, edits) };
  const details = { subject, show, attributes, onEdit: (changes: Attributes) => setEdits({ ...edits, ...changes }) };
  return (
    <>
      {OWN_MACHINE.test(location.hostname) && <Notice>{t("local")}</Notice>}
      <Choice label={t("level")} choices={levels} value={level} name={t} onChange={setLevel} />
      <small>{t(`${level}Hint`)}</small>
      <Choice
        label={t("show")}
        choices={SHOWS.filter((id) => shows.includes(id))}
        value={show}
        name={t}
        onChange={setWanted}
      />
      {show === "compare" && (
        <div class="field" role="group" aria-label={t("against")}>
          <span class="label" aria-hidden="true">
            {t("against")}
          </span>
          <RulesPicker rules={{ rules: rival }} onPick={setRival} />
        </div>
      )}
      {show === "problem" && level !== "picture" && <ProblemDetails {...details} />}
      {show !== "calculator" && show !== "payments" && !subject.pattern && <TableDetails {...details} />}
      <LookDetails {...details} themed={level !== "picture"} />
      <Code subject={subject} level={level} show={show} written={attributes} />
    </>
  );
}

/** Writes the code that puts what a view shows in an article. */
export function EmbedDialog({
  state,
  handState,
  onClose,
}: {
  state: PageState;
  handState: HandState;
  onClose: () => void;
}): VNode {
  const [subject] = useState(() => subjectOf(state, handState));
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
        <Choices subject={subject} />
      </div>
    </dialog>
  );
}
