import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  arithmetic,
  MahjongError,
  price,
  type LineId,
  type PriceField,
  type PriceFieldId,
  type PriceInput,
  type Ruleset,
  type Seat,
} from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { SHELL } from "../../locales/page/shell.js";
import { FeverWins, Liable, WhoWon } from "../calculator/parties.js";
import { attempt } from "../model/attempt.js";
import { toggled } from "../model/lists.js";
import { Headline } from "../results/headline.js";
import { Split } from "../results/split.js";
import { Lines, Payments } from "../results/understand.js";
import type { ViewProps } from "../ui/view-props.js";
import { Button, Card, Choice, More, Stepper, Toggle } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { countOf, edited, leastOf, type Changes } from "./count.js";

const RARE: PriceFieldId[] = ["bare", "liable", "fever"];
const SAID_BY_THE_WIN: LineId[] = ["discard", "self-draw"];

interface ControlProps {
  ruleset: Ruleset;
  field: PriceField;
  count: PriceInput & { seat: Seat };
  set: (changes: Changes) => void;
}

function Control({ ruleset, field, count, set }: ControlProps): VNode | null {
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const { id, max, steps } = field;
  const min = leastOf(field, count);
  const label = names.priceField(id);
  const stepper = (key: string, name: string, value = 0): VNode => (
    <Stepper
      key={key}
      label={name}
      value={value}
      min={min}
      max={max}
      steps={steps}
      onChange={(next) => set({ [key]: next })}
    />
  );
  switch (id) {
    case "way":
    case "pattern":
      return (
        <Choice<LineId | undefined>
          label={label}
          choices={[undefined, ...(field.choices ?? []).filter((choice) => !SAID_BY_THE_WIN.includes(choice))]}
          value={count[id]}
          name={(choice) => (choice ? names.line(choice) : t("ordinary"))}
          onChange={(choice) => set({ [id]: choice })}
        />
      );
    case "hard":
      return (
        <Choice
          label={label}
          choices={[false, true]}
          value={count.hard}
          name={(hard) => t(hard ? "yes" : "no")}
          onChange={(hard) => set({ hard })}
        />
      );
    case "liable":
      return <Liable ruleset={ruleset} parties={count} onChange={(liable) => set({ liable })} />;
    case "fever":
      return (
        <FeverWins
          ruleset={ruleset}
          parties={count}
          onChange={(wins, seat) => set({ [`fever-${seat ?? "tsumo"}`]: wins })}
        />
      );
    case "fan":
      return (
        <div class="fields wide" role="group" aria-label={label}>
          <h3 class="wide">{label}</h3>
          {ruleset.seats.map((seat) => stepper(`fan-${seat}`, names.field(seat), count.fan?.[seat]))}
        </div>
      );
    case "bare":
      return (
        <div class="row wide" role="group" aria-label={label}>
          <h3>{label}</h3>
          {ruleset.seats
            .filter((seat) => seat !== count.seat)
            .map((seat) => (
              <Toggle
                key={seat}
                label={names.field(seat)}
                on={count.bare?.includes(seat) ?? false}
                onChange={() => set({ bare: toggled(count.bare ?? [], seat).join(" ") })}
              />
            ))}
        </div>
      );
    default:
      return count[id] === undefined && id !== "yakuman" ? null : stepper(id, label, count[id]);
  }
}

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
    <Control key={field.id} ruleset={ruleset} field={field} count={count} set={set} />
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
