// Controls that pick among the players, by their seats.
import type { VNode } from "preact";
import type { Ruleset, Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";

interface Props {
  label: string;
  ruleset: Ruleset;
  seats: Seat[];
}

export function SeatToggles(props: Props & { on: Seat[]; onToggle: (seat: Seat) => void }): VNode {
  const { label, ruleset, seats, on, onToggle } = props;
  const names = useNames(ruleset);
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <div class="seat-toggles">
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            class="toggle"
            aria-pressed={on.includes(seat)}
            onClick={() => onToggle(seat)}
          >
            <span>{names.field(seat)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

/** One player, or with `optional` perhaps nobody. */
export function SeatChoice(
  props: Props & { optional?: boolean; value: Seat | undefined; onChange: (seat: Seat | undefined) => void },
): VNode {
  const { label, ruleset, seats, optional, value, onChange } = props;
  const names = useNames(ruleset);
  const t = usePhrases(CALCULATOR);
  return (
    <div class="field">
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <Segments
        label={label}
        choices={optional ? [undefined, ...seats] : seats}
        value={value}
        name={(seat) => (seat ? names.field(seat) : t("nobody"))}
        onChange={onChange}
      />
    </div>
  );
}
