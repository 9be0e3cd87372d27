import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Ruleset } from "../../api/index.js";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useWorth } from "./effect-list.js";
import type { Effect } from "./effects.js";
import { useOptionWords } from "./naming.js";
import { choicesOf, type Option, type Value } from "./options.js";

/** The widest row of choices that a phone shows whole, in Latin letters. A CJK character takes two. */
const SEGMENTS_FIT = 40;

const widthOf = (text: string): number => text.replace(/[^ -\u2fff]/g, "mm").length;

interface ControlProps {
  id: string;
  ruleset: Ruleset;
  option: Option;
  /** Why the last value was refused. */
  fault: string | undefined;
  onChange: (value: Value) => void;
}

/** A number counts once it is entered, so that the digits on the way to it are never taken for rules. */
function NumberBox({ id, option, fault, onChange }: ControlProps): VNode {
  const [typed, setTyped] = useState<string>();
  const [editing, setEditing] = useState(false);
  const enter = (text: string): void => {
    const digits = text.normalize("NFKC").replace(/[,\s]/g, "");
    setEditing(false);
    onChange(/^\d+$/.test(digits) ? Number(digits) : text);
  };
  return (
    <input
      id={id}
      class="text number"
      inputMode="numeric"
      autocomplete="off"
      aria-describedby={`${id}-about`}
      aria-invalid={Boolean(fault)}
      value={(editing || fault ? typed : undefined) ?? String(option.value)}
      onInput={({ currentTarget }) => {
        setEditing(true);
        setTyped(currentTarget.value);
      }}
      onChange={({ currentTarget }) => enter(currentTarget.value)}
      onBlur={() => setEditing(false)}
    />
  );
}

function Control(props: ControlProps): VNode {
  const { id, ruleset, option, onChange } = props;
  const words = useOptionWords(ruleset);
  const choices = choicesOf(option);
  const name = (value: Value): string => words.choice(option.id, value);
  if (!choices) return <NumberBox {...props} />;
  if (typeof option.value === "boolean") {
    return <input id={id} class="switch" type="checkbox" role="switch" aria-describedby={`${id}-about`} checked={option.value} onChange={() => onChange(!option.value)} />;
  }
  if (choices.length * Math.max(...choices.map(name).map(widthOf)) <= SEGMENTS_FIT) {
    return <Segments label={words.name(option.id)} choices={choices} value={option.value} name={name} onChange={onChange} />;
  }
  return (
    <select id={id} aria-describedby={`${id}-about`} value={choices.indexOf(option.value)} onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex] ?? option.value)}>
      {choices.map((choice, index) => <option key={index} value={index}>{name(choice)}</option>)}
    </select>
  );
}

interface Props extends Omit<ControlProps, "id"> {
  /** What the option would be if left alone, when it has been changed. */
  usual: Value | undefined;
  effects: Effect[];
}

export function OptionRow({ usual, effects, ...control }: Props): VNode {
  const { ruleset, option, fault, onChange } = control;
  const t = usePhrases(HOUSE_RULES);
  const words = useOptionWords(ruleset);
  const worth = useWorth();
  const id = useId();
  const row = useRef<HTMLLIElement>(null);
  const reset = (value: Value): void => {
    row.current?.querySelector<HTMLElement>("select, input:is(:checked, :not([type=radio]))")?.focus();
    onChange(value);
  };
  return (
    <li ref={row} class={usual === undefined ? "option" : "option changed"}>
      <div class="about">
        <label for={id}>{words.name(option.id)}</label> {option.item && <small class="item">{t("item", { item: option.item })}</small>}
        <div id={`${id}-about`}>
          <small>{words.description(option.id)}</small>
          {!option.active && option.dependsOn && <small class="off">{t("switchedOff", { option: words.name(option.dependsOn) })}</small>}
          {effects.length > 0 && <small class="affects">{t("thisHand")} {effects.map(({ value, result }) => `${words.choice(option.id, value)}\u00a0→\u00a0${worth(result)}`).join(" · ")}</small>}
        </div>
      </div>
      <Control id={id} {...control} />
      {fault && <small class="note loss" role="alert">{fault}</small>}
      {usual !== undefined && (
        <small class="note">
          {t("changedFrom", { value: words.choice(option.id, usual) })}
          <button type="button" aria-label={t("resetOption", { option: words.name(option.id) })} onClick={() => reset(usual)}>{t("reset")}</button>
        </small>
      )}
    </li>
  );
}
