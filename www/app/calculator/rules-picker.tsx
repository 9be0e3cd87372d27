import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ruleset, rulesets, type Flag, type PresetId } from "../../api/index.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { fitTo, type Dropped, type Fitted } from "../model/fit.js";
import { type Input } from "../model/input.js";
import { Notice } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";

export function RulesPicker({ input, onPick }: { input: Input; onPick: (rules: PresetId) => void }): VNode {
  const t = usePhrases(CONTROLS);
  const [all] = useState(rulesets);
  const current = ruleset({ rules: input.rules });
  const names = useNames(current);
  const count = Object.keys(input.options ?? {}).length;
  return (
    <select class="rules-picker" aria-label={t("rules")} value={current.id} onChange={(event) => onPick(event.currentTarget.value as PresetId)}>
      {[...new Set(all.map(({ family }) => family))].map((family) => (
        <optgroup key={family} label={names.family(family)}>
          {all.filter((preset) => preset.family === family).map(({ id }) => (
            <option key={id} value={id}>{names.preset(id) + (id === current.id && count > 0 ? ` + ${t("houseRules", { count })}` : "")}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

interface Switch extends Fitted {
  original: Input;
}

/** Lists what `fitTo` left out of an input, in the words of that input's own rules. */
export function useDroppedNames(original: Input): (dropped: Dropped[]) => string {
  const t = usePhrases(CONTROLS);
  const names = useNames(ruleset({ rules: original.rules }));
  return (dropped) => {
    const count = dropped.filter(({ kind }) => kind === "option").length;
    const name = ({ kind, id }: Dropped): string => (kind === "option" ? t("houseRules", { count }) : kind === "red-fives" ? t("redFives") : kind === "flag" ? names.flag(id as Flag) : names.field(id));
    return [...new Set(dropped.map(name))].join(t("separator"));
  };
}

function LeftOut({ original, input, dropped, onDismiss }: Switch & { onDismiss: () => void }): VNode {
  const t = usePhrases(CONTROLS);
  const names = useNames(ruleset({ rules: input.rules }));
  const things = useDroppedNames(original)(dropped);
  return <Notice onDismiss={onDismiss}>{t("dropped", { rules: names.preset(input.rules), things })}</Notice>;
}

/** Without `options` it keeps those that fit. `report` takes the new input in place of `onChange`. */
type SwitchTo = (rules: PresetId, options?: Input["options"], report?: (input: Input) => void) => void;

/** Switches rules and says what was left out. Until the next edit, switching again starts from all that there was. */
export function useRulesSwitch(input: Input, onChange: (input: Input) => void): { switchTo: SwitchTo; notice: VNode | undefined } {
  const [last, setLast] = useState<Switch>();
  const current = last?.input === input ? last : undefined;
  const switchTo: SwitchTo = (rules, options, report = onChange) => {
    const original = current?.original ?? input;
    const fitted = fitTo(original, rules, options);
    setLast({ ...fitted, original });
    report(fitted.input);
  };
  const notice = current?.dropped.length ? <LeftOut {...current} onDismiss={() => setLast({ ...current, dropped: [] })} /> : undefined;
  return { switchTo, notice };
}
