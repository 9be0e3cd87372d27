import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Seat, Wait } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { tileName } from "../../tiles/describe.js";
import type { Board } from "../model/board.js";
import { changed, changedOther, seatOf, toggled, type Input } from "../model/input.js";
import { seatedAt, withFeverWins, withFlagToggled } from "../model/situation.js";
import { Card, Choice, More, Stepper, Toggle } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { FeverWins, Liable, WhoWon } from "./parties.js";

const WINDS: Seat[] = ["east", "south", "west", "north"];
const WAITS: Wait[] = ["two-sided", "closed", "edge", "single", "double-pair"];
const COUNTERS = ["repeats", "sticks"] as const;
const RARE_FIELDS = ["fever", "liable", "wait", "winAs"] as const;

interface Props {
  board: Board;
  onChange: (input: Input) => void;
}

function RareField({ field, board: { input, ruleset }, onChange }: Props & { field: (typeof RARE_FIELDS)[number] }): VNode {
  const t = usePhrases(CALCULATOR);
  const lang = useLanguage();
  const names = useNames(ruleset);
  const id = useId();
  const set = (changes: Partial<Input>): void => onChange(changed(input, changes));
  switch (field) {
    case "fever":
      return <FeverWins ruleset={ruleset} parties={input} onChange={(wins, seat) => onChange(withFeverWins(input, wins, seat))} />;
    case "liable":
      return <Liable ruleset={ruleset} parties={input} onChange={(liable) => set({ liable })} />;
    case "wait":
      return <Choice label={names.field(field)} choices={[undefined, ...WAITS]} value={input.wait} name={(wait) => (wait ? names.wait(wait) : t("unknown"))} onChange={(wait) => set({ wait })} />;
    case "winAs":
      return (
        <div class="field">
          <label class="label" for={id}>{names.field(field)}</label>
          <select id={id} value={input.winAs ?? ""} onChange={(event) => set({ winAs: event.currentTarget.value })}>
            <option value="">{t("unknown")}</option>
            {ruleset.tiles.map(({ tile }) => <option key={tile} value={tile}>{tileName(tile, lang)}</option>)}
          </select>
        </div>
      );
  }
}

function OpponentFlags({ seat, board: { input, ruleset }, onChange }: Props & { seat: Seat }): VNode {
  const names = useNames(ruleset);
  const flags = input.others?.[seat]?.flags ?? [];
  return (
    <div class="field choice" role="group" aria-label={names.field(seat)}>
      <span class="label" aria-hidden="true">{names.field(seat)}</span>
      <div class="row">
        {ruleset.otherFlags.map((flag) => <Toggle key={flag} label={names.flag(flag)} on={flags.includes(flag)} onChange={() => onChange(changedOther(input, seat, { flags: toggled(flags, flag) }))} />)}
      </div>
    </div>
  );
}

/** Everything about a win that is not a tile. Only what the ruleset reads appears. */
export function Situation({ board, onChange }: Props): VNode {
  const { input, ruleset } = board;
  const names = useNames(ruleset);
  const set = (changes: Partial<Input>): void => onChange(changed(input, changes));
  const t = usePhrases(CALCULATOR);
  const opponents = ruleset.seats.filter((seat) => seat !== seatOf(input));
  const rare = RARE_FIELDS.filter((field) => ruleset.fields.includes(field));
  return (
    <Card title={t("situation")}>
      <div class="fields">
        <WhoWon ruleset={ruleset} parties={input} seatLabel={names.field("seat")} onChange={(change) => (change.seat ? onChange(seatedAt(input, change.seat)) : set(change))} />
        {ruleset.fields.includes("round") && <Choice label={names.field("round")} choices={WINDS} value={input.round ?? "east"} name={names.wind} onChange={(round) => set({ round })} />}
        <div class="row wide" role="group" aria-label={names.field("flags")}>
          {ruleset.flags.map((flag) => <Toggle key={flag} label={names.flag(flag)} on={input.flags?.includes(flag) ?? false} onChange={() => onChange(withFlagToggled(input, flag))} />)}
        </div>
        {COUNTERS.filter((field) => ruleset.fields.includes(field)).map((field) => (
          <Stepper key={field} label={names.field(field)} value={input[field] ?? 0} onChange={(count) => set({ [field]: count || undefined })} />
        ))}
      </div>
      {rare.length > 0 && (
        <More title={rare.map(names.field).join(" · ")} inUse={rare.some((field) => input[field])}>
          {rare.map((field) => <RareField key={field} field={field} board={board} onChange={onChange} />)}
        </More>
      )}
      {ruleset.otherFlags.length > 0 && (
        <More title={t("opponentFlags", { flags: ruleset.otherFlags.map(names.flag).join(" · ") })} inUse={opponents.some((seat) => input.others?.[seat]?.flags)}>
          {opponents.map((seat) => <OpponentFlags key={seat} seat={seat} board={board} onChange={onChange} />)}
        </More>
      )}
    </Card>
  );
}
