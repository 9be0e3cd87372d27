import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { Examples } from "../calculator/examples.js";
import { HandSummary } from "../results/hand-summary.js";
import { rulesOf } from "../model/input.js";
import { verdictOn } from "../model/verdict.js";
import { Headline } from "../results/headline.js";
import { Split } from "../results/split.js";
import type { ViewProps } from "../ui/view-props.js";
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

/** Edits the rules that every view plays by. Its link holds `search`, `only`, `against` and `hands`. */
export function HouseRules({ handState, rules, name, params, go, adopt, change }: ViewProps): VNode {
  const t = usePhrases(HOUSE_RULES);
  const { ruleset } = handState;
  const names = useNames(ruleset);
  const verdict = useMemo(() => verdictOn(handState), [handState]);
  const { result } = verdict;
  const effects: Effects = useMemo(
    () => new Map(result && ruleset.options.map((option) => [option.id, effectsOf(handState, option, result)])),
    [handState],
  );
  const saved = useSaved();

  const amend = (changes: typeof params): void => go({ params: { ...params, ...changes } }, { replace: true });
  const kept = saved.sets.find((set) => sameRules(set, rules) && set.name === name.trim());
  const { unapplied, enter: setOption } = useEntries(rules, (next) => go({ rules: rulesOf(next) }));
  const count = Object.keys(rules.options ?? {}).length;

  return (
    <div class="stack house-rules">
      <Split
        leftOut={handState.leftOut}
        headline={
          result || verdict.error ? (
            <Headline ruleset={ruleset} verdict={verdict} />
          ) : (
            <p class="headline plain">
              <strong>{name || names.preset(ruleset.id)}</strong>{" "}
              <span class="detail">{count > 0 ? t("changes", { count }) : t("unchanged")}</span>
            </p>
          )
        }
        input={
          <Card title={t("options")}>
            <div class="start-from">
              <RuleSetSelect
                label={t("startFrom")}
                value={kept ?? { rules: ruleset.id }}
                saved={saved.sets}
                onPick={adopt}
              />
              <Button
                icon="undo"
                label={t("resetAll")}
                unavailable={count === 0}
                onClick={() => adopt({ name: "", rules: rules.rules })}
              />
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
              <HandSummary board={handState} />
              <EffectList ruleset={ruleset} now={result} effects={effects} onPick={setOption} />
            </>
          ) : (
            <>
              <small>{t("needsHand")}</small>
              <Examples rules={rules} onPick={change} />
            </>
          )}
        </Card>
        <Keep
          rules={rules}
          name={name}
          saved={saved}
          unapplied={unapplied.length}
          onName={(typed) => go({ name: typed }, { replace: true })}
          onPick={adopt}
        />
      </Split>
      <Trial own={{ name: name.trim(), ...rules }} saved={saved.sets} params={params} onChange={amend} />
    </div>
  );
}
