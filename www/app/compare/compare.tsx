import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rulesets } from "../../api/index.js";
import { COMPARE } from "../../locales/page/compare.js";
import { Examples } from "../calculator/examples.js";
import { HandText } from "../calculator/hand-text.js";
import { boardOf, withWinApart } from "../model/board.js";
import { changed, type Input } from "../model/input.js";
import { useRulesName } from "../rules/naming.js";
import { readSaved, sameRules } from "../rules/saved.js";
import type { ViewProps } from "../shell/views.js";
import { Card } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { HandSummary } from "./hand-summary.js";
import { ComparisonTable } from "./table.js";

/** The hand under every preset, and under the player's own rule sets. */
export function Compare({ input: given, go }: ViewProps): VNode {
  const t = usePhrases(COMPARE);
  const rulesName = useRulesName();
  const board = useMemo(() => boardOf(withWinApart(given)), [given]);
  const { input } = board;
  const [all] = useState(rulesets);
  const [saved] = useState(() => readSaved().sets);

  const unsaved = input.options && !saved.some((set) => sameRules(set, input));
  const own = unsaved ? [{ name: rulesName(input), rules: input.rules, options: input.options }, ...saved] : saved;
  const kin = all.filter(({ family }) => family === board.ruleset.family);
  const presets = [...own, ...[...kin, ...all.filter((preset) => !kin.includes(preset))].map(({ id }) => id)];
  const current = input.options ? own.findIndex((set) => sameRules(set, input)) : presets.indexOf(board.ruleset.id);
  const shortest = Math.min(...all.map(({ handSize }) => handSize));
  const begun = board.ruleset.handSize + 1 - board.wanted >= shortest;
  const open = (next: Input): void => go({ view: "hand", input: next });

  return (
    <div class="compare">
      <div class="stack">
        {input.hand && <HandSummary board={board} />}
        <div class="card"><HandText board={board} onChange={(next, how) => go({ input: next }, how)} /></div>
      </div>
      <Card title={t("title")}>
        <small>{t(begun ? "note" : "start")}</small>
        {begun ? <ComparisonTable input={changed(input, { options: undefined })} presets={presets} current={current} onOpen={open} /> : <Examples input={input} onPick={(example) => go({ input: example })} />}
      </Card>
    </div>
  );
}
