import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { CONTROLS } from "../../locales/page/controls.js";
import { NUMBERS } from "../../locales/page/numbers.js";
import { Icon, type IconName } from "./icon.js";
import { usePhrases } from "./language.js";

interface ButtonProps {
  icon?: IconName;
  /** Given alone, the label is the button's text; with `iconOnly` it is only spoken. */
  label: string;
  iconOnly?: boolean;
  primary?: boolean;
  /** An unavailable button keeps the focus, which `disabled` would drop. */
  unavailable?: boolean;
  expanded?: boolean;
  onClick: (event: MouseEvent) => void;
}

export function Button({ icon, label, iconOnly, primary, unavailable, expanded, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button${iconOnly ? " icon-only" : ""}${primary ? " primary" : ""}`}
      aria-label={iconOnly ? label : undefined}
      title={iconOnly ? label : undefined}
      aria-disabled={unavailable}
      aria-expanded={expanded}
      onClick={unavailable ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && label}
    </button>
  );
}

export function Toggle({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  return (
    <button type="button" class="toggle" aria-pressed={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  choices: readonly Value[];
  value: Value | undefined;
  name: (value: Value) => string;
  /** A few words in small print under some of the names. */
  note?: (value: Value) => string | undefined;
  onChange: (value: Value) => void;
}

/** One of a few values, all in sight. The label is only spoken. */
export function Segments<Value>({ label, choices, value, name, note, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class={choices.length > 4 ? "segments many" : "segments"} role="radiogroup" aria-label={label}>
      {choices.map((choice, index) => (
        <label key={typeof choice === "object" ? index : String(choice)}>
          <input
            type="radio"
            name={id}
            aria-label={name(choice)}
            title={note?.(choice)}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <span aria-hidden="true">
            {name(choice)}
            {note?.(choice) && <i>{note(choice)}</i>}
          </span>
        </label>
      ))}
    </div>
  );
}

export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  return (
    <div class={props.choices.length > 4 ? "field wide" : "field choice"}>
      <span class="label" aria-hidden="true">
        {props.label}
      </span>
      <Segments {...props} />
    </div>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min?: number | undefined;
  max?: number | undefined;
  step?: number | undefined;
  /** The usual values, which the buttons then go through. Others can still be typed. */
  steps?: readonly number[] | undefined;
  onChange: (value: number) => void;
}

/** The most that can be typed where there is no `max`. */
const LARGEST = 999_999_999_999_999;
/** How long the reason for a refusal outlasts the entry, in milliseconds. */
const REASON_STAYS = 5000;

export function Stepper({
  label,
  value,
  min = 0,
  max = Infinity,
  step = 1,
  steps = [],
  onChange,
}: StepperProps): VNode {
  const t = usePhrases(CONTROLS);
  const n = usePhrases(NUMBERS);
  const id = useId();
  // What is being typed may pass through values that are out of range, or through none.
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const beforeTyping = useRef(value);
  useEffect(() => {
    if (!refusal || typed !== undefined) return;
    const timer = setTimeout(() => setRefusal(undefined), REASON_STAYS);
    return () => clearTimeout(timer);
  }, [refusal, typed]);
  const within = (wanted: number): number => Math.min(max, Math.max(min, wanted));
  const below = steps.findLast((usual) => usual < value) ?? (steps.length > 0 ? value : within(value - step));
  const above = steps.find((usual) => usual > value) ?? (steps.length > 0 ? value : within(value + step));
  const most = Math.min(max, LARGEST);
  const fits = (text: string): boolean =>
    steps.map(String).includes(text) || (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= most);
  const refuse = (text: string): void => {
    setRefusal(n(max < Infinity || Number(text) > most ? "between" : "atLeast", { min, max: most }));
    // A refused number's first digits were applied as they were typed, so go back to the value from before.
    if (value !== beforeTyping.current) onChange(beforeTyping.current);
  };
  const type = (text: string): void => {
    if (typed === undefined) beforeTyping.current = value;
    setTyped(text);
    setRefusal(undefined);
    const mayYetFit =
      (/^\d*$/.test(text) && Number(text) < most) || steps.some((usual) => String(usual).startsWith(text));
    if (fits(text)) onChange(Number(text));
    else if (!mayYetFit) refuse(text);
  };
  const finish = (): void => {
    if (typed !== undefined && !fits(typed)) refuse(typed);
    setTyped(undefined);
  };
  const stepTo = (next: number): void => {
    setTyped(undefined);
    setRefusal(undefined);
    onChange(next);
  };
  return (
    <div class="field narrow">
      <label class="label" for={id}>
        {label}
      </label>
      <div class="stepper">
        <Button
          icon="minus"
          iconOnly
          label={t("less", { label })}
          unavailable={below >= value}
          onClick={() => stepTo(below)}
        />
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={typed !== undefined && refusal !== undefined}
          value={typed ?? value}
          onInput={(event) => type(event.currentTarget.value.normalize("NFKC").trim())}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && finish()}
          onBlur={finish}
        />
        <Button
          icon="plus"
          iconOnly
          label={t("more", { label })}
          unavailable={above <= value}
          onClick={() => stepTo(above)}
        />
        {refusal && (
          <small class="refusal" role="alert">
            {refusal}
          </small>
        )}
      </div>
    </div>
  );
}

/** Fields that are seldom needed, folded away unless one is in use. */
export function More({
  title,
  inUse,
  children,
}: {
  title: string;
  inUse: boolean;
  children: ComponentChildren;
}): VNode {
  const [opened, setOpened] = useState(false);
  return (
    <details open={opened || inUse} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

export function Notice({
  children,
  offer,
  onDismiss,
}: {
  children: ComponentChildren;
  offer?: Pick<ButtonProps, "label" | "onClick">;
  onDismiss?: () => void;
}): VNode {
  const t = usePhrases(CONTROLS);
  return (
    <div class="notice" role="alert">
      <p>{children}</p>
      {offer && <Button primary {...offer} />}
      {onDismiss && <Button icon="close" iconOnly label={t("dismiss")} onClick={onDismiss} />}
    </div>
  );
}

export function Card({ title, name, children }: { title: string; name?: string; children: ComponentChildren }): VNode {
  return (
    <section class={`card ${name ?? ""}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
