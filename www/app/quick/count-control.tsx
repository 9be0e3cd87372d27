import type { VNode } from "preact";
import type { LineId, PriceField, PriceFieldId, PriceInput, Ruleset, Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { FeverWins, Liable } from "../calculator/parties.js";
import { toggled } from "../model/lists.js";
import { Choice, Stepper, Toggle } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { leastOf, type Changes } from "./count.js";

/** The fields that few wins need. */
export const RARE: PriceFieldId[] = ["bare", "liable", "fever"];
const SAID_BY_THE_WIN: LineId[] = ["discard", "self-draw"];

interface ControlProps {
  ruleset: Ruleset;
  field: PriceField;
  count: PriceInput & { seat: Seat };
  set: (changes: Changes) => void;
}

/** The control for one field of a count. */
export function CountControl({ ruleset, field, count, set }: ControlProps): VNode | null {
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
