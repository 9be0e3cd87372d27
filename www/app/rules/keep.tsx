import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { emptyInput, rulesOf, type NamedRules, type Rules } from "../model/input.js";
import { writeLink } from "../shell/link.js";
import { Button, Card } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useRulesName } from "./naming.js";
import { forget, LONGEST_NAME, sameRules, save, type readSaved } from "./saved.js";

interface Props {
  rules: Rules;
  name: string;
  saved: ReturnType<typeof readSaved>;
  onName: (name: string) => void;
  onPick: (set: NamedRules) => void;
  /** Says that the storage has been written. */
  onStored: () => void;
}

/** What last happened, for as long as the rules and their name stay those of `link`. */
interface Outcome {
  link: string;
  message: "needsName" | "saved" | "notSaved" | "removed" | "copied" | "copyByHand";
  set?: NamedRules;
}

/** Names the rules in use, saves them, shares them, and lists those saved before. */
export function Keep({ rules, name, saved: { sets, unreadable }, onName, onPick, onStored }: Props): VNode {
  const t = usePhrases(HOUSE_RULES);
  const rulesName = useRulesName();
  const id = useId();
  const nameBox = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const current = { name: name.trim(), ...rulesOf(rules) };
  const link = new URL(writeLink({ view: "rules", input: emptyInput(rules), params: { name: current.name } }), location.href).href;
  const [last, setLast] = useState<Outcome>();
  const outcome = last?.link === link ? last : undefined;

  const write = (set: NamedRules, worked: boolean, message: Outcome["message"]): void => {
    setLast({ link, message: worked ? message : "notSaved", set });
    onStored();
  };
  const keep = (): void => {
    if (current.name) return write(current, save(current), "saved");
    setLast({ link, message: "needsName" });
    nameBox.current?.focus();
  };
  // The button that was pressed goes away, so the focus moves to the message about it.
  const writeAndFocus: typeof write = (...change) => {
    write(...change);
    status.current?.focus({ preventScroll: true });
  };
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setLast({ link, message: "copied" });
    } catch {
      setLast({ link, message: "copyByHand" });
    }
  };
  const replaces = sets.some((set) => set.name === current.name && !sameRules(set, rules));
  const removed = outcome?.message === "removed" ? outcome.set : undefined;

  return (
    <Card title={t("keep")} name="keep">
      <div class="field">
        <label class="label" for={id}>{t("name")}</label>
        <div class="row">
          <input
            id={id}
            ref={nameBox}
            class="text"
            maxLength={LONGEST_NAME}
            placeholder={t("nameExample")}
            autocomplete="off"
            value={name}
            onInput={(event) => onName(event.currentTarget.value)}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && keep()}
          />
          <Button primary label={t(replaces ? "replace" : "save")} onClick={keep} />
          <Button icon="link" label={t("share")} onClick={() => void share()} />
        </div>
      </div>
      <div class="row outcome" ref={status} tabIndex={-1}>
        <small aria-live="polite">{outcome && t(outcome.message, { name: outcome.set?.name ?? "" })}</small>
        {removed && <Button icon="undo" label={t("undo")} onClick={() => writeAndFocus(removed, save(removed), "saved")} />}
        {(outcome?.message === "copied" || outcome?.message === "copyByHand") && <input class="text" readOnly aria-label={t("link")} value={link} onFocus={(event) => event.currentTarget.select()} />}
      </div>
      {sets.length > 0 && (
        <ul class="saved-sets" aria-label={t("savedSets")}>
          {sets.map((set) => (
            <li key={set.name}>
              <button type="button" aria-current={set.name === current.name && sameRules(set, rules)} onClick={() => onPick(set)}>
                <b>{set.name}</b> <small>{rulesName(set)}</small>
              </button>
              <Button icon="clear" iconOnly label={t("remove", { name: set.name })} onClick={() => writeAndFocus(set, forget(set.name), "removed")} />
            </li>
          ))}
        </ul>
      )}
      {unreadable > 0 && <small>{t("unreadable", { count: unreadable })}</small>}
    </Card>
  );
}
