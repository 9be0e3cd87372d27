import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { score, type Flag, type Ruleset, type Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { tileName } from "../../tiles/describe.js";
import { ifPossible } from "../model/attempt.js";
import type { Board } from "../model/board.js";
import { changed, seatOf, toggled, type Input } from "../model/input.js";
import { Card, Choice, Stepper, Toggle } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";

const WINDS: Seat[] = ["east", "south", "west", "north"];
const WAITS = ["two-sided", "closed", "edge", "single", "double-pair"] as const;
const RARE_FIELDS = ["fever", "liable", "wait", "winAs"] as const;

interface Props {
  ruleset: Ruleset;
  input: Input;
  onChange: (input: Input) => void;
}

/** Changing seats swaps the two players, so that nothing entered for the other is lost. */
function seatedAt(input: Input, seat: Seat): Input {
  const swap = <Given extends Seat | undefined>(other: Given): Given | Seat => (other === seat ? seatOf(input) : other);
  const swapKeys = <Value,>(bySeat: Partial<Record<Seat, Value>> = {}): Partial<Record<Seat, Value>> =>
    Object.fromEntries(Object.entries(bySeat).map(([other, value]) => [swap(other as Seat), value]));
  const fever = input.fever && { ...input.fever, dealIns: swapKeys(input.fever.dealIns) };
  return changed(input, { seat, from: swap(input.from), liable: swap(input.liable), others: swapKeys(input.others), fever });
}

/** Where a flag is possible only with the other way of winning, it brings that way along. */
function flagged(input: Input, flag: Flag): Input {
  const next = changed(input, { flags: toggled(input.flags ?? [], flag) });
  const otherWay = changed(next, { by: input.by === "ron" ? "tsumo" : "ron" });
  return !ifPossible(() => score(next)) && ifPossible(() => score(otherWay)) ? otherWay : next;
}

const opponents = ({ ruleset, input }: Props): Seat[] => ruleset.seats.filter((seat) => seat !== seatOf(input));

/** Who won, how and from whom. */
export function WhoWon(props: Props & { seatLabel: string }): VNode {
  const { ruleset, input, seatLabel, onChange } = props;
  const names = useNames(ruleset);
  const previous = ruleset.seats.at(ruleset.seats.indexOf(seatOf(input)) - 1);
  return (
    <>
      <Choice label={seatLabel} choices={ruleset.seats} value={seatOf(input)} name={names.field} onChange={(seat) => onChange(seatedAt(input, seat))} />
      <Choice label={names.field("by")} choices={["ron", "tsumo"] as const} value={input.by} name={names.field} onChange={(by) => onChange(changed(input, { by }))} />
      {input.by === "ron" && <Choice label={names.field("from")} choices={opponents(props)} value={input.from ?? previous} name={names.field} onChange={(from) => onChange(changed(input, { from }))} />}
    </>
  );
}

export function Counters({ ruleset, input, onChange }: Props): VNode {
  const names = useNames(ruleset);
  return (
    <>
      {(["repeats", "sticks"] as const).filter((field) => ruleset.fields.includes(field)).map((field) => (
        <Stepper key={field} label={names.field(field)} value={input[field] ?? 0} onChange={(count) => onChange(changed(input, { [field]: count || undefined }))} />
      ))}
    </>
  );
}

export function Liable(props: Props): VNode {
  const { ruleset, input, onChange } = props;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  return <Choice<Seat | undefined> label={names.field("liable")} choices={[undefined, ...opponents(props)]} value={input.liable} name={(seat) => (seat ? names.field(seat) : t("nobody"))} onChange={(liable) => onChange(changed(input, { liable }))} />;
}

function Fever(props: Props): VNode {
  const { ruleset, input, onChange } = props;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const { tsumo = 0, dealIns = {} } = input.fever ?? {};
  const count = (fever: NonNullable<Input["fever"]>): void => {
    const anyWins = [fever.tsumo, ...Object.values(fever.dealIns ?? {})].some(Boolean);
    onChange(changed(input, { fever: anyWins ? fever : undefined }));
  };
  return (
    <>
      <Stepper label={t("feverTsumo")} value={tsumo} onChange={(wins) => count({ tsumo: wins, dealIns })} />
      {opponents(props).map((seat) => (
        <Stepper key={seat} label={t("feverDealIns", { seat: names.field(seat) })} value={dealIns[seat] ?? 0} onChange={(wins) => count({ tsumo, dealIns: { ...dealIns, [seat]: wins } })} />
      ))}
    </>
  );
}

function Wait({ ruleset, input, onChange }: Props): VNode {
  const t = usePhrases(CALCULATOR);
  return <Choice label={useNames(ruleset).field("wait")} choices={[undefined, ...WAITS]} value={input.wait} name={(wait) => t(wait ?? "unknown")} onChange={(wait) => onChange(changed(input, { wait }))} />;
}

function WinAs({ ruleset, input, onChange }: Props): VNode {
  const lang = useLanguage();
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>{useNames(ruleset).field("winAs")}</label>
      <select id={id} value={input.winAs ?? ""} onChange={(event) => onChange(changed(input, { winAs: event.currentTarget.value }))}>
        <option value="">{usePhrases(CALCULATOR)("unknown")}</option>
        {ruleset.tiles.map(({ tile }) => <option key={tile} value={tile}>{tileName(tile, lang)}</option>)}
      </select>
    </div>
  );
}

const RARE_CONTROLS = { fever: Fever, liable: Liable, wait: Wait, winAs: WinAs };

function RareFields(props: Props): VNode | null {
  const names = useNames(props.ruleset);
  const [opened, setOpened] = useState(false);
  const fields = RARE_FIELDS.filter((field) => props.ruleset.fields.includes(field));
  if (fields.length === 0) return null;
  return (
    <details open={opened || fields.some((field) => props.input[field])} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>{fields.map(names.field).join(" · ")}</summary>
      <div class="fields">
        {fields.map((field) => {
          const Control = RARE_CONTROLS[field];
          return <Control key={field} {...props} />;
        })}
      </div>
    </details>
  );
}

/** Everything about a win that is not a tile. Only what the ruleset reads appears. */
export function Situation({ board: { input, ruleset }, onChange }: { board: Board; onChange: (input: Input) => void }): VNode {
  const names = useNames(ruleset);
  const props = { ruleset, input, onChange };
  return (
    <Card title={usePhrases(CALCULATOR)("situation")}>
      <div class="fields">
        <WhoWon {...props} seatLabel={names.field("seat")} />
        {ruleset.fields.includes("round") && <Choice label={names.field("round")} choices={WINDS} value={input.round ?? "east"} name={names.wind} onChange={(round) => onChange(changed(input, { round }))} />}
        <div class="row wide" role="group" aria-label={names.field("flags")}>
          {ruleset.flags.map((flag) => <Toggle key={flag} label={names.flag(flag)} on={input.flags?.includes(flag) ?? false} onChange={() => onChange(flagged(input, flag))} />)}
        </div>
        <Counters {...props} />
      </div>
      <RareFields {...props} />
    </Card>
  );
}
