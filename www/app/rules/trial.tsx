import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ruleset as describe, rulesets, simulateTablesAsync } from "../../api/index.js";
import { OPTION_NAMES } from "../../locales/options/names.js";
import { RESULTS } from "../../locales/page/results.js";
import { TRIAL } from "../../locales/page/trial.js";
import { rulesOf, type NamedRules } from "../model/input.js";
import { useRun } from "../results/use-run.js";
import type { ViewProps } from "../ui/view-props.js";
import { Button, Card, Choice, Notice } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { errorText } from "../ui/names.js";
import { useRulesName } from "./naming.js";
import { RuleSetSelect } from "./rule-set-select.js";
import { asRuleSet, sameRules } from "./saved.js";
import { Statistics } from "./statistics.js";

const LENGTHS = [200, 2000, 20_000];
const USUAL_LENGTH = 2000;
/** Both sides use one seed, so where their tiles are the same they face the same walls. */
const SEED = 1;

function readRival(text = ""): NamedRules | undefined {
  try {
    return asRuleSet(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The default rival: for house rules their own preset, and for a preset another of its family. */
function usualRival(own: NamedRules): NamedRules {
  const { id, family, seats } = describe({ rules: own.rules });
  const kin = own.options ? [] : rulesets().filter((preset) => preset.family === family && preset.id !== id);
  return { name: "", rules: (kin.find((preset) => preset.seats.length === seats.length) ?? kin[0])?.id ?? id };
}

interface Props {
  own: NamedRules;
  saved: NamedRules[];
  params: ViewProps["params"];
  onChange: (params: ViewProps["params"]) => void;
}

/** Lets bots play under two sets of rules. The link holds the second whole, as a saved one is kept. */
export function Trial({ own, saved, params, onChange }: Props): VNode {
  const t = usePhrases(TRIAL);
  const r = usePhrases(RESULTS);
  const lang = useLanguage();
  const rulesName = useRulesName();
  const { plain } = useFigures();
  const ownRules = JSON.stringify(rulesOf(own));
  const rival = useMemo(() => readRival(params.against) ?? usualRival(own), [params.against, ownRules]);
  const hands = LENGTHS.find((length) => String(length) === params.hands) ?? USUAL_LENGTH;
  const sets = [own, rival];
  const nameOf = (set: NamedRules): string => set.name || rulesName(set);
  // Two rule sets of one name get tags, so that their columns can be told apart.
  const tags = rival.name && !sameRules(own, rival) ? (["edited", "asSaved"] as const) : (["inUse", "other"] as const);
  const headings = nameOf(own) === nameOf(rival) ? tags.map((tag) => t(tag, { name: nameOf(own) })) : sets.map(nameOf);

  const { progress, result, failure, startOrCancel } = useRun(
    async (signal, report) => {
      const played = [];
      for (const [index, set] of sets.entries()) {
        played.push(
          await simulateTablesAsync(
            { ...rulesOf(set), hands, seed: SEED },
            { signal, onProgress: ({ done, total }) => report((index + done / total) / sets.length) },
          ),
        );
      }
      return played;
    },
    [rival, hands],
  );
  const sides = result?.map((statistics, index) => ({
    statistics,
    name: headings[index] ?? "",
    ruleset: describe(rulesOf(sets[index] ?? own)),
  }));
  const busy = progress !== undefined;

  return (
    <Card title={t("title")} name="trial">
      <small>{t("about", { rules: nameOf(own) })}</small>
      <div class="fields">
        <RuleSetSelect
          label={t("against")}
          value={rival}
          saved={saved}
          onPick={(set) => onChange({ against: JSON.stringify(set) })}
        />
        <Choice
          label={t("hands")}
          choices={LENGTHS}
          value={hands}
          name={plain}
          onChange={(length) => onChange({ hands: String(length) })}
        />
        <Button primary={!busy} label={r(busy ? "cancel" : "simulate")} onClick={startOrCancel} />
      </div>
      {busy && <progress value={progress} aria-label={r("simulating")} />}
      {failure !== undefined && <Notice>{errorText(failure, lang, undefined, OPTION_NAMES)}</Notice>}
      <small class={sides ? undefined : "spoken"} aria-live="polite">
        {sides && t("done", { hands })}
      </small>
      {sides && <Statistics sides={sides} />}
    </Card>
  );
}
