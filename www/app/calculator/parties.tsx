// The controls for who won and who pays, which the calculator and the quick form share.
import type { VNode } from "preact";
import type { Ruleset, Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { seatOf, type Input } from "../model/input.js";
import { dealtInBy } from "../model/sides.js";
import { Choice, Stepper } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";

type Parties = Pick<Input, "seat" | "by" | "from" | "liable" | "fever">;

interface Props {
  ruleset: Ruleset;
  parties: Parties;
}

const opponents = ({ ruleset, parties }: Props): Seat[] => ruleset.seats.filter((seat) => seat !== seatOf(parties));

export function WhoWon(
  props: Props & { seatLabel: string; onChange: (change: Partial<Pick<Parties, "seat" | "by" | "from">>) => void },
): VNode {
  const { ruleset, parties, seatLabel, onChange } = props;
  const names = useNames(ruleset);
  const t = usePhrases(CALCULATOR);
  return (
    <>
      <Choice
        label={seatLabel}
        choices={ruleset.seats}
        value={seatOf(parties)}
        name={names.field}
        note={(seat) => (seat === "east" ? t("dealer") : undefined)}
        onChange={(seat) => onChange({ seat })}
      />
      <Choice
        label={names.field("by")}
        choices={["ron", "tsumo"] as const}
        value={parties.by}
        name={names.field}
        onChange={(by) => onChange({ by })}
      />
      <Choice
        label={names.field("from")}
        choices={opponents(props)}
        value={dealtInBy(ruleset, parties)}
        name={names.field}
        onChange={(from) => onChange({ by: "ron", from })}
      />
    </>
  );
}

export function Liable(props: Props & { onChange: (liable: Seat | undefined) => void }): VNode {
  const t = usePhrases(CALCULATOR);
  const names = useNames(props.ruleset);
  return (
    <Choice<Seat | undefined>
      label={names.field("liable")}
      choices={[undefined, ...opponents(props)]}
      value={props.parties.liable}
      name={(seat) => (seat ? names.field(seat) : t("nobody"))}
      onChange={props.onChange}
    />
  );
}

/** Steppers for a fever's wins, the first included. `onChange` gets the seat that dealt in, or none for self-draws. */
export function FeverWins(props: Props & { onChange: (wins: number, seat?: Seat) => void }): VNode {
  const t = usePhrases(CALCULATOR);
  const names = useNames(props.ruleset);
  const { fever } = props.parties;
  const stepper = (label: string, wins = 0, seat?: Seat): VNode => {
    const least = Number(seat === dealtInBy(props.ruleset, props.parties));
    return (
      <Stepper
        key={seat}
        label={label}
        value={Math.max(wins, least)}
        min={least}
        onChange={(next) => props.onChange(next, seat)}
      />
    );
  };
  return (
    <>
      {stepper(t("feverTsumo"), fever?.tsumo)}
      {opponents(props).map((seat) =>
        stepper(t("feverDealIns", { seat: names.field(seat) }), fever?.dealIns?.[seat], seat),
      )}
    </>
  );
}
