import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { familyName, presetName } from "../../locales/index.js";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { allPresets } from "../model/described.js";
import type { NamedRules, Rules } from "../model/input.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useRulesName } from "./naming.js";
import { sameRules } from "./saved.js";

interface Props {
  label: string;
  value: Rules & { name?: string | undefined };
  saved: NamedRules[];
  /** Gets the rules that were picked. A preset has an empty `name`. */
  onPick: (set: NamedRules) => void;
}

/** Picks a preset or a saved rule set. Rules that are neither get a line of their own. */
export function RuleSetSelect({ label, value, saved, onPick }: Props): VNode {
  const t = usePhrases(HOUSE_RULES);
  const lang = useLanguage();
  const rulesName = useRulesName();
  const id = useId();
  const all = allPresets();
  const presets = all.map((preset) => ({ name: "", rules: preset.id }));
  const sets: NamedRules[] = [...presets, ...saved];
  const matches = sets.filter((set) => sameRules(set, value));
  const match = value.name ? matches.find(({ name }) => name === value.name) : matches[0];
  const line = (set: NamedRules): VNode => (
    <option key={sets.indexOf(set)} value={sets.indexOf(set)}>
      {set.name || presetName(set.rules, lang)}
    </option>
  );
  const pick = (set: NamedRules | undefined): void => set && onPick(set);
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        value={match ? sets.indexOf(match) : -1}
        onChange={({ currentTarget }) => pick(sets[Number(currentTarget.value)])}
      >
        {!match && <option value={-1}>{value.name ? `${value.name} · ${rulesName(value)}` : rulesName(value)}</option>}
        {saved.length > 0 && <optgroup label={t("savedSets")}>{saved.map(line)}</optgroup>}
        {[...new Set(all.map(({ family }) => family))].map((family) => (
          <optgroup key={family} label={familyName(family, lang)}>
            {presets.filter((_, index) => all[index]?.family === family).map(line)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
