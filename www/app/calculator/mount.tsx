import { render, type VNode } from "preact";
import type { Input } from "../model/input.js";
import { verdictOn, type Verdict } from "../model/verdict.js";
import { appStyles } from "../styles.js";
import { Surface } from "../ui/surface.js";
import { Calculator } from "./calculator.js";
import { RulesPicker, useRulesSwitch } from "./rules-picker.js";

export interface CalculatorSettings {
  /** Any language tag; English for one that we do not speak. */
  lang?: string | undefined;
  /** Its `rules` and `options` must be valid; the rest may be unfinished or impossible. */
  input: Input;
  /** Hides the choice of rules. */
  fixedRules?: boolean | undefined;
  /** Called after each change by the user. `result` is absent while the hand is unfinished or impossible. */
  onChange?: ((input: Input, result: Verdict["result"]) => void) | undefined;
}

export interface MountedCalculator {
  update(settings: Partial<CalculatorSettings>): void;
  destroy(): void;
}

function Standalone({ input, fixedRules, onChange }: { input: Input; fixedRules?: boolean; onChange: (input: Input) => void }): VNode {
  const { switchTo, notice } = useRulesSwitch(input, onChange);
  return (
    <>
      {!fixedRules && <RulesPicker input={input} onPick={switchTo} />}
      {notice}
      <Calculator input={input} onChange={onChange} />
    </>
  );
}

/** Puts a calculator in a shadow root, with its styles. It keeps its own input from then on. */
export function mountCalculator(root: ShadowRoot, initial: CalculatorSettings): MountedCalculator {
  let settings = initial;
  const container = root.appendChild(document.createElement("div"));
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...appStyles()])];

  const update = (changes: Partial<CalculatorSettings>): void => {
    settings = { ...settings, ...changes };
    const { lang, input, fixedRules } = settings;
    render(<Surface lang={lang}><Standalone input={input} fixedRules={fixedRules} onChange={edit} /></Surface>, container);
  };
  const edit = (input: Input): void => {
    update({ input });
    settings.onChange?.(input, verdictOn(input).result);
  };
  const destroy = (): void => {
    render(null, container);
    container.remove();
  };
  update({});
  return { update, destroy };
}
