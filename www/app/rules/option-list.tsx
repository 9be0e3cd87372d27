import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OptionId, Ruleset } from "../../api/index.js";
import { optionGroupName } from "../../locales/index.js";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import type { Rules } from "../model/input.js";
import { Toggle } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { SearchBox } from "../ui/search-box.js";
import type { Effects } from "./effect-list.js";
import type { Unapplied } from "./entries.js";
import { OptionRow } from "./option-row.js";
import { isChanged, usualValue, type Option, type Value } from "./options.js";
import { search } from "./search.js";

/** A game with no more options than this shows them all at once. */
const FEW_OPTIONS = 20;

export interface Filter {
  query: string;
  onlyChanged: boolean;
}

interface Props {
  rules: Rules;
  ruleset: Ruleset;
  effects: Effects;
  filter: Filter;
  unapplied: Unapplied[];
  onFilter: (filter: Filter) => void;
  onChange: (id: OptionId, value: Value) => void;
}

function Group({
  title,
  options,
  startsOpen,
  ...list
}: Props & { title: string; options: Option[]; startsOpen: boolean }): VNode {
  const { rules, ruleset, effects, unapplied, onChange } = list;
  const t = usePhrases(HOUSE_RULES);
  const [open, setOpen] = useState(startsOpen);
  const count = options.filter(({ id }) => isChanged(rules, id)).length;
  return (
    <details class="option-group" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{title}</b> {count > 0 && <span class="badge">{t("changes", { count })}</span>}{" "}
        <span class="count">{options.length}</span>
        <Icon name="down" />
      </summary>
      <ul>
        {options.map((option) => (
          <OptionRow
            key={option.id}
            ruleset={ruleset}
            option={option}
            usual={isChanged(rules, option.id) ? usualValue(rules, option.id) : undefined}
            effects={effects.get(option.id) ?? []}
            entry={unapplied.find(({ id }) => id === option.id)}
            onChange={(value) => onChange(option.id, value)}
          />
        ))}
      </ul>
    </details>
  );
}

/** Every option of a game, in folding groups, under a search box. */
export function OptionList(props: Props): VNode {
  const { rules, ruleset, filter, unapplied, onFilter } = props;
  const t = usePhrases(HOUSE_RULES);
  const lang = useLanguage();
  // An option that has just been reset stays in the list of changes, so that it does not vanish under the finger.
  const [touched, setTouched] = useState<OptionId>();
  const shown = search(ruleset, filter.query).filter(
    ({ id }) =>
      !filter.onlyChanged || isChanged(rules, id) || id === touched || unapplied.some((entry) => entry.id === id),
  );
  const filtered = filter.onlyChanged || filter.query.trim() !== "";
  const startsOpen = filtered || ruleset.options.length <= FEW_OPTIONS;
  const label = t("search", { count: ruleset.options.length });
  const refilter = (change: Partial<Filter>): void => {
    setTouched(undefined);
    onFilter({ ...filter, ...change });
  };
  const change = (id: OptionId, value: Value): void => {
    setTouched(id);
    props.onChange(id, value);
  };
  return (
    <>
      <div class="option-search">
        <SearchBox label={label} query={filter.query} onChange={(query) => refilter({ query })} />
        <Toggle
          label={t("onlyChanged")}
          on={filter.onlyChanged}
          onChange={(onlyChanged) => refilter({ onlyChanged })}
        />
      </div>
      <p class={shown.length > 0 ? "spoken" : undefined} aria-live="polite">
        {filtered && (shown.length > 0 ? t("found", { count: shown.length }) : t("nothingFound"))}
      </p>
      <div>
        {[...new Set(shown.map(({ group }) => group))].map((group) => (
          <Group
            key={`${group} ${startsOpen}`}
            {...props}
            title={optionGroupName(group, lang)}
            options={shown.filter((option) => option.group === group)}
            startsOpen={startsOpen}
            onChange={change}
          />
        ))}
      </div>
    </>
  );
}
