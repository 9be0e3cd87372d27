import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rulesets } from "../../api/index.js";
import { COMPARE } from "../../locales/page/compare.js";
import { Examples } from "../calculator/examples.js";
import { HandText } from "../calculator/hand-text.js";
import { roomIn } from "../model/draft.js";
import { useRulesName } from "../rules/naming.js";
import { readSaved, sameRules } from "../rules/saved.js";
import type { ViewProps } from "../ui/view-props.js";
import { Card } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { entryFor, type Entry } from "./entries.js";
import { HandSummary } from "../results/hand-summary.js";
import { ComparisonTable } from "./table.js";

/** The hand under every preset, and under the player's own rule sets. */
export function Compare({ handState, rules, name, change, adopt }: ViewProps): VNode {
  const t = usePhrases(COMPARE);
  const rulesName = useRulesName();
  const { draft, input, ruleset } = handState;
  const [all] = useState(rulesets);
  const [saved] = useState(() => readSaved().sets);

  const inUse = { ...rules, name: name || rulesName(rules) };
  const own = rules.options && !saved.some((set) => sameRules(set, rules)) ? [inUse, ...saved] : saved;
  const kin = all.filter(({ family }) => family === ruleset.family);
  const compared = [...own, ...[...kin, ...all.filter((preset) => !kin.includes(preset))].map(({ id }) => id)];
  const begun = roomIn(draft, Math.min(...all.map(({ handSize }) => handSize))) <= 1;
  const entries = useMemo(() => (begun ? compared.map((each) => entryFor(draft, each)) : []), [handState, inUse.name]);
  const current = entries[rules.options ? own.findIndex((set) => sameRules(set, rules)) : compared.indexOf(ruleset.id)];
  const open = (entry: Entry): void =>
    adopt({ ...entry.rulesContext.rules, name: entry === current ? name : (entry.name ?? "") }, "hand");

  return (
    <div class="compare">
      <div class="stack">
        {input.hand && <HandSummary board={handState} />}
        <div class="card">
          <HandText handState={handState} onChange={change} />
        </div>
      </div>
      <Card title={t("title")}>
        <small>{t(begun ? "note" : "start")}</small>
        {begun ? (
          <ComparisonTable entries={entries} inUse={current} onOpen={open} />
        ) : (
          <Examples rules={rules} onPick={change} />
        )}
      </Card>
    </div>
  );
}
