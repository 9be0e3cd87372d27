import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { arithmetic, MahjongError, price, type PriceField } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { SHELL } from "../../locales/page/shell.js";
import { WhoWon } from "../calculator/parties.js";
import { attempt } from "../model/attempt.js";
import { Headline } from "../results/headline.js";
import { Split } from "../results/split.js";
import { Lines, Payments } from "../results/understand.js";
import type { ViewProps } from "../ui/view-props.js";
import { Button, Card, More } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { CountControl, RARE } from "./count-control.js";
import { countOf, edited, type Changes } from "./count.js";

/** The payments for a hand counted at a real table. */
export function Quick({ handState: { ruleset }, rules, params, go }: ViewProps): VNode {
  const t = usePhrases(SHELL);
  const tool = usePhrases(CALCULATOR);
  const [earlier, setEarlier] = useState<ViewProps["params"][]>([]);
  const names = useNames(ruleset);
  const count = countOf(rules, ruleset, params);
  const result = attempt(() => price(count));
  const enter = (next: ViewProps["params"]): void => {
    setEarlier([...earlier, params]);
    go({ params: next });
  };
  const undo = (): void => {
    setEarlier(earlier.slice(0, -1));
    go({ params: earlier.at(-1) ?? params });
  };
  const set = (changes: Changes): void => enter(edited(rules, ruleset, params, changes));
  const control = (field: PriceField): VNode => (
    <CountControl key={field.id} ruleset={ruleset} field={field} count={count} set={set} />
  );
  const rare = ruleset.priceFields.filter(({ id }) => RARE.includes(id));
  const refused = result instanceof MahjongError;

  return (
    <Split
      headline={<Headline ruleset={ruleset} verdict={refused ? { error: result, wanted: 0 } : { result, wanted: 0 }} />}
      input={
        <section class="felt quick stack">
          <h2>{t("counted")}</h2>
          <div class="fields">
            <WhoWon ruleset={ruleset} parties={count} seatLabel={t("winner")} onChange={set} />
            {ruleset.priceFields.filter((field) => !rare.includes(field)).map(control)}
          </div>
          {rare.length > 0 && (
            <More
              title={rare.map(({ id }) => names.priceField(id)).join(" · ")}
              inUse={rare.some(({ id }) => count[id])}
            >
              {rare.map(control)}
            </More>
          )}
          <div class="tools">
            <Button icon="undo" label={tool("undo")} unavailable={earlier.length === 0} onClick={undo} />
            <Button icon="clear" label={tool("clear")} onClick={() => enter({})} />
          </div>
        </section>
      }
    >
      {!refused && <Payments ruleset={ruleset} winner={count.seat} win={result} sums={arithmetic(count)} />}
      {!refused && result.lines.length > 0 && (
        <Card title={t("countedLines")}>
          <Lines ruleset={ruleset} lines={result.lines} />
        </Card>
      )}
    </Split>
  );
}
