import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Ruleset } from "../../api/index.js";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { NUMBERS } from "../../locales/page/numbers.js";
import { playerMessage } from "../../locales/player-errors.js";
import { Segments } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useWorth } from "./effect-list.js";
import type { Effect } from "./effects.js";
import type { Unapplied } from "./entries.js";
import { useOptionWords } from "./naming.js";
import { NumberBox } from "./number-box.js";
import { choicesOf, type Option, type Value } from "./options.js";

/** The widest row of choices that a phone shows whole, in Latin letters. A CJK character takes two. */
const SEGMENTS_FIT = 40;

const widthOf = (text: string): number => text.replace(/[^ -\u2fff]/g, "mm").length;

interface ControlProps {
  id: string;
  ruleset: Ruleset;
  option: Option;
  /** What was entered, if it is not in force. The control shows it. */
  entry: Unapplied | undefined;
  onChange: (value: Value) => void;
}

function Control({ id, ruleset, option, entry, onChange }: ControlProps): VNode {
  const words = useOptionWords(ruleset);
  const choices = choicesOf(option);
  const name = (choice: Value): string => words.choice(option.id, choice);
  const value = entry?.value ?? option.value;
  if (!choices)
    return (
      <NumberBox
        id={id}
        value={value}
        invalid={entry?.waiting === false}
        describedBy={`${id}-about ${id}-note`}
        onEnter={onChange}
      />
    );
  if (typeof value === "boolean") {
    return (
      <input
        id={id}
        class="switch"
        type="checkbox"
        role="switch"
        aria-describedby={`${id}-about`}
        checked={value}
        onChange={() => onChange(!value)}
      />
    );
  }
  if (choices.length * Math.max(...choices.map(name).map(widthOf)) <= SEGMENTS_FIT) {
    return <Segments label={words.name(option.id)} choices={choices} value={value} name={name} onChange={onChange} />;
  }
  return (
    <select
      id={id}
      aria-describedby={`${id}-about`}
      value={choices.indexOf(value)}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex] ?? option.value)}
    >
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {name(choice)}
        </option>
      ))}
    </select>
  );
}

interface Props extends Omit<ControlProps, "id"> {
  /** What the option would be if left alone, when it has been changed. */
  usual: Value | undefined;
  effects: Effect[];
}

export function OptionRow({ usual, effects, ...control }: Props): VNode {
  const { ruleset, option, entry, onChange } = control;
  const t = usePhrases(HOUSE_RULES);
  const n = usePhrases(NUMBERS);
  const lang = useLanguage();
  const words = useOptionWords(ruleset);
  const worth = useWorth();
  const id = useId();
  const row = useRef<HTMLLIElement>(null);
  const reset = (value: Value): void => {
    row.current?.querySelector<HTMLElement>("select, input:is(:checked, :not([type=radio]))")?.focus();
    onChange(value);
  };
  const isTyped = !choicesOf(option);
  const range = { min: option.min ?? 0, max: option.max ?? 0, step: option.step ?? 1 };
  const whyNot = ({ value, error: { code, params }, waiting }: Unapplied): string => {
    // Without the error's field, since the row names the option.
    const reason =
      isTyped && typeof value === "string" ? n("between", range) : playerMessage({ code, params }, lang, ruleset);
    return waiting ? t("waiting", { reason }) : reason;
  };
  const back = entry ? option.value : usual;
  const state = entry ? (entry.waiting ? "waiting" : "refused") : usual === undefined ? "" : "changed";
  return (
    <li ref={row} class={`option ${state}`}>
      <div class="about">
        <label for={id}>{words.name(option.id)}</label>{" "}
        {option.item && <small class="item">{t("item", { item: option.item })}</small>}
        <div id={`${id}-about`}>
          <small>{words.description(option.id)}</small>
          {!option.active && option.dependsOn && (
            <small class="off">{t("switchedOff", { option: words.name(option.dependsOn) })}</small>
          )}
          {effects.length > 0 && (
            <small class="affects">
              {t("thisHand")}{" "}
              {effects
                .map(({ value, result }) => `${words.choice(option.id, value)}\u00a0→\u00a0${worth(result)}`)
                .join(" · ")}
            </small>
          )}
        </div>
      </div>
      <Control id={id} {...control} />
      {/* A typed number always has this line, so that a message moves nothing. */}
      {(isTyped || back !== undefined) && (
        <small class="note">
          <span id={`${id}-note`} key={entry ? "why" : "what"} role={entry && "alert"}>
            {entry
              ? whyNot(entry)
              : usual === undefined
                ? n(range.step > 1 ? "stepped" : "range", range)
                : t("changedFrom", { value: words.choice(option.id, usual) })}
          </span>
          {back !== undefined && (
            <button
              type="button"
              aria-label={t(entry ? "withdrawOption" : "resetOption", { option: words.name(option.id) })}
              onClick={() => reset(back)}
            >
              {t(entry ? "withdraw" : "reset")}
            </button>
          )}
        </small>
      )}
    </li>
  );
}
