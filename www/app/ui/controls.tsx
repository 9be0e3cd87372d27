import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { CONTROLS } from "../../locales/page/controls.js";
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
  onClick: () => void;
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

export function Toggle({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }): VNode {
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
      {choices.map((choice) => (
        <label key={String(choice)}>
          <input type="radio" name={id} aria-label={name(choice)} title={note?.(choice)} checked={choice === value} onChange={() => onChange(choice)} />
          <span aria-hidden="true">{name(choice)}{note?.(choice) && <i>{note(choice)}</i>}</span>
        </label>
      ))}
    </div>
  );
}

export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  return (
    <div class={props.choices.length > 4 ? "field wide" : "field choice"}>
      <span class="label" aria-hidden="true">{props.label}</span>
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

export function Stepper({ label, value, min = 0, max = Infinity, step = 1, steps = [], onChange }: StepperProps): VNode {
  const t = usePhrases(CONTROLS);
  const id = useId();
  // What is being typed may pass through values that are out of range, or through none.
  const [typed, setTyped] = useState<string>();
  const within = (wanted: number): number => Math.min(max, Math.max(min, wanted));
  const below = steps.findLast((usual) => usual < value) ?? (steps.length > 0 ? value : within(value - step));
  const above = steps.find((usual) => usual > value) ?? (steps.length > 0 ? value : within(value + step));
  const type = (text: string): void => {
    setTyped(text);
    if (/^\d{1,15}$/.test(text) && within(Number(text)) === Number(text)) onChange(Number(text));
  };
  return (
    <div class="field narrow">
      <label class="label" for={id}>{label}</label>
      <div class="stepper">
        <Button icon="minus" iconOnly label={t("less", { label })} unavailable={below >= value} onClick={() => onChange(below)} />
        <input id={id} inputMode="numeric" autocomplete="off" value={typed ?? value} onInput={(event) => type(event.currentTarget.value.normalize("NFKC"))} onBlur={() => setTyped(undefined)} />
        <Button icon="plus" iconOnly label={t("more", { label })} unavailable={above <= value} onClick={() => onChange(above)} />
      </div>
    </div>
  );
}

/** Fields that are seldom needed, folded away unless one is in use. */
export function More({ title, inUse, children }: { title: string; inUse: boolean; children: ComponentChildren }): VNode {
  const [opened, setOpened] = useState(false);
  return (
    <details open={opened || inUse} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

export function Notice({ children, onDismiss }: { children: ComponentChildren; onDismiss?: () => void }): VNode {
  const t = usePhrases(CONTROLS);
  return (
    <div class="notice" role="alert">
      <p>{children}</p>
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
