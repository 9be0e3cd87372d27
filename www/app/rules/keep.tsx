import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { EMPTY_DRAFT } from "../model/draft.js";
import { rulesOf, type NamedRules, type Rules } from "../model/input.js";
import { writeLink } from "../model/link.js";
import { Button, Card } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useRulesName } from "./naming.js";
import { forget, LONGEST_NAME, sameRules, save, savedAs, type Saved } from "./saved.js";

interface Props {
  rules: Rules;
  name: string;
  saved: Saved;
  /** How many entries for options are not in force, and so in neither a saved set nor a link. */
  unapplied: number;
  onName: (name: string) => void;
  onPick: (set: NamedRules) => void;
}

/** What last happened, for as long as the rules and their name stay those of `link`. */
interface LastAction {
  link: string;
  message: "needsName" | "saved" | "replaced" | "restored" | "notSaved" | "removed" | "copied" | "copyByHand";
  name?: string;
}

/** A saved set that was replaced or deleted here, and can be brought back. */
interface RemovedRuleSet {
  set: NamedRules;
  replacedBy?: Rules;
}

const OF_THESE_RULES: LastAction["message"][] = ["saved", "replaced", "copied", "copyByHand"];

/** Names the rules in use, saves them, shares them, and lists those saved before. */
export function Keep({ rules, name, saved: { sets, unreadable, reread }, unapplied, onName, onPick }: Props): VNode {
  const t = usePhrases(HOUSE_RULES);
  const rulesName = useRulesName();
  const id = useId();
  const nameBox = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const current = { name: name.trim(), ...rulesOf(rules) };
  const link = new URL(
    writeLink({ view: "rules", draft: EMPTY_DRAFT, rules, name: current.name, params: {} }),
    location.href,
  ).href;
  const [last, setLast] = useState<LastAction>();
  const outcome = last?.link === link ? last : undefined;
  const [lost, setLost] = useState<RemovedRuleSet[]>([]);
  const latest = lost.at(-1);

  const report = (worked: boolean, message: LastAction["message"], about: string, nowLost: RemovedRuleSet[]): void => {
    setLast({ link, message: worked ? message : "notSaved", name: about });
    if (worked) setLost(nowLost);
    reread();
  };
  const keep = (): void => {
    if (!current.name) {
      setLast({ link, message: "needsName" });
      return nameBox.current?.focus();
    }
    const before = savedAs(current.name);
    if (before && !sameRules(before, current))
      report(save(current), "replaced", current.name, [...lost, { set: before, replacedBy: current }]);
    // The second tap of a double tap leaves the first one's message and its Undo.
    else if (!before || outcome?.message !== "replaced") report(save(current), "saved", current.name, lost);
  };
  // The button that was pressed goes away, so the focus moves to the message about it.
  const focusStatus = (): void => status.current?.focus({ preventScroll: true });
  const remove = (shown: NamedRules): void => {
    const set = savedAs(shown.name) ?? shown;
    report(forget(set.name), "removed", set.name, [...lost, { set }]);
    focusStatus();
  };
  const bringBack = ({ set, replacedBy = set }: RemovedRuleSet): void => {
    const now = savedAs(set.name);
    // A set saved under this name since, perhaps in another tab, is replaced now, and so can be restored next.
    const newer = now && !sameRules(now, replacedBy) ? [{ set: now, replacedBy: set }] : [];
    report(save(set), "restored", set.name, [...lost.slice(0, -1), ...newer]);
    focusStatus();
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
  const justLost = outcome?.message === "removed" || outcome?.message === "replaced";
  const leftOut =
    outcome && unapplied > 0 && OF_THESE_RULES.includes(outcome.message) && t("without", { count: unapplied });

  return (
    <Card title={t("keep")} name="keep">
      <div class="field">
        <label class="label" for={id}>
          {t("name")}
        </label>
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
        <small aria-live="polite">
          {outcome && t(outcome.message, { name: outcome.name ?? "" })}
          {leftOut}
        </small>
        {latest && (
          <Button
            icon="undo"
            label={justLost ? t("undo") : t("restore", { name: latest.set.name })}
            onClick={() => bringBack(latest)}
          />
        )}
        {(outcome?.message === "copied" || outcome?.message === "copyByHand") && (
          <input
            class="text"
            readOnly
            aria-label={t("link")}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </div>
      {sets.length > 0 && (
        <ul class="saved-sets" aria-label={t("savedSets")}>
          {sets.map((set) => (
            <li key={set.name}>
              <button
                type="button"
                aria-current={set.name === current.name && sameRules(set, rules)}
                onClick={() => onPick(set)}
              >
                <b>{set.name}</b> <small>{rulesName(set)}</small>
              </button>
              <Button icon="clear" iconOnly label={t("remove", { name: set.name })} onClick={() => remove(set)} />
            </li>
          ))}
        </ul>
      )}
      {unreadable > 0 && <small>{t("unreadable", { count: unreadable })}</small>}
    </Card>
  );
}
