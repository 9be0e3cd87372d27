import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { Examples } from "../calculator/examples.js";
import { useRulesSwitch } from "../calculator/rules-picker.js";
import { HandSummary } from "../compare/hand-summary.js";
import { boardOf, withWinApart } from "../model/board.js";
import { rulesOf, type NamedRules } from "../model/input.js";
import { verdictOn } from "../model/verdict.js";
import { Headline } from "../results/headline.js";
import { Split } from "../results/split.js";
import type { ViewProps } from "../shell/views.js";
import { Button, Card } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { EffectList, type Effects } from "./effect-list.js";
import { effectsOf } from "./effects.js";
import { useEntries } from "./entries.js";
import { Keep } from "./keep.js";
import { OptionList } from "./option-list.js";
import { RuleSetSelect } from "./rule-set-select.js";
import { sameRules, useSaved } from "./saved.js";
import { Trial } from "./trial.js";

/** Edits the rules that every view plays by. Its link holds `name`, `search`, `only`, `against` and `hands`. */
export function HouseRules({ input: given, params, go }: ViewProps): VNode {
  const t = usePhrases(HOUSE_RULES);
  const board = useMemo(() => boardOf(withWinApart(given)), [given]);
  const { input, ruleset } = board;
  const names = useNames(ruleset);
  const rules = rulesOf(input);
  const verdict = useMemo(() => verdictOn(input), [input]);
  const { result } = verdict;
  const effects: Effects = useMemo(() => new Map(result && ruleset.options.map((option) => [option.id, effectsOf(input, option, result)])), [input]);
  const saved = useSaved();
  const { switchTo, notice } = useRulesSwitch(given, (next) => go({ input: next }));

  const amend = (changes: typeof params): void => go({ params: { ...params, ...changes } }, { replace: true });
  const kept = saved.sets.find((set) => sameRules(set, rules) && (params.name === undefined ? input.options : set.name === params.name));
  const name = params.name ?? kept?.name ?? "";
  const load = (set: NamedRules): void => switchTo(set.rules, set.options ?? {}, (next) => go({ input: next, params: { ...params, name: set.name } }));
  const { unapplied, enter: setOption } = useEntries(rules, (next) => load({ ...next, name }));
  const count = Object.keys(input.options ?? {}).length;

  return (
    <div class="stack house-rules">
      {notice}
      <Split
        headline={
          result || verdict.error ? (
            <Headline ruleset={ruleset} verdict={verdict} />
          ) : (
            <p class="headline plain"><strong>{name || names.preset(ruleset.id)}</strong> <span class="detail">{count > 0 ? t("changes", { count }) : t("unchanged")}</span></p>
          )
        }
        input={
          <Card title={t("options")}>
            <div class="start-from">
              <RuleSetSelect label={t("startFrom")} value={kept ?? { rules: ruleset.id }} saved={saved.sets} onPick={load} />
              <Button icon="undo" label={t("resetAll")} unavailable={count === 0} onClick={() => load({ name: "", rules: input.rules })} />
            </div>
            <OptionList
              rules={rules}
              ruleset={ruleset}
              effects={effects}
              filter={{ query: params.search ?? "", onlyChanged: params.only === "changed" }}
              unapplied={unapplied}
              onFilter={({ query, onlyChanged }) => amend({ search: query, only: onlyChanged ? "changed" : "" })}
              onChange={setOption}
            />
          </Card>
        }
      >
        <Card title={t("effects")}>
          {result ? (
            <>
              <HandSummary board={board} />
              <EffectList ruleset={ruleset} now={result} effects={effects} onPick={setOption} />
            </>
          ) : (
            <>
              <small>{t("needsHand")}</small>
              <Examples input={input} onPick={(example) => go({ input: example })} />
            </>
          )}
        </Card>
        <Keep rules={rules} name={name} saved={saved} unapplied={unapplied.length} onName={(typed) => amend({ name: typed })} onPick={load} />
      </Split>
      <Trial own={{ name: name.trim(), ...rules }} saved={saved.sets} params={params} onChange={amend} />
    </div>
  );
}
