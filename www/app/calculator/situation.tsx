import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Flag, Seat, Wait } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { tileName } from "../../tiles/describe.js";
import type { HandState } from "../model/board.js";
import type { Draft } from "../model/draft.js";
import {
  holderOf,
  isOn,
  isUnlocked,
  opponentFlags,
  plainDeclarations,
  seatFlags,
  withFlagToggled,
  withHolder,
  withOpponentFlagToggled,
  wonBy,
} from "../model/flags.js";
import type { Input } from "../model/input.js";
import { OPPONENTS, sideOf, WINDS, type Opponent } from "../model/sides.js";
import { firstWinFrom } from "../model/written.js";
import { Card, Choice, More, Stepper, Toggle } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { FeverWins, Liable, WhoWon } from "./parties.js";

const WAITS: Wait[] = ["two-sided", "closed", "edge", "single", "double-pair"];
const COUNTERS = ["repeats", "sticks"] as const;
const RARE_FIELDS = ["fever", "liable", "wait", "winAs"] as const;

interface Props {
  handState: HandState;
  onChange: (draft: Draft) => void;
}

function RareField({
  field,
  handState: { draft, read, input, ruleset, rulesContext },
  onChange,
}: Props & { field: (typeof RARE_FIELDS)[number] }): VNode {
  const t = usePhrases(CALCULATOR);
  const lang = useLanguage();
  const names = useNames(ruleset);
  const id = useId();
  const set = (changes: Partial<Draft>): void => onChange({ ...draft, ...changes });
  const countFever = (wins: number, seat?: Seat): void => {
    const side = sideOf(rulesContext.seating, seat) ?? "self";
    set({ fever: { ...draft.fever, [side]: wins - Number(side === firstWinFrom(read)) } });
  };
  switch (field) {
    case "fever":
      return <FeverWins ruleset={ruleset} parties={input} onChange={countFever} />;
    case "liable":
      return (
        <Liable
          ruleset={ruleset}
          parties={input}
          onChange={(seat) => set({ liable: sideOf(rulesContext.seating, seat) })}
        />
      );
    case "wait":
      return (
        <Choice
          label={names.field(field)}
          choices={[undefined, ...WAITS]}
          value={input.wait}
          name={(wait) => (wait ? names.wait(wait) : t("unknown"))}
          onChange={(wait) => set({ wait })}
        />
      );
    case "winAs":
      return (
        <div class="field">
          <label class="label" for={id}>
            {names.field(field)}
          </label>
          <select
            id={id}
            value={input.winAs ?? ""}
            onChange={(event) => set({ winAs: event.currentTarget.value || undefined })}
          >
            <option value="">{t("unknown")}</option>
            {ruleset.tiles.map(({ tile }) => (
              <option key={tile} value={tile}>
                {tileName(tile, lang)}
              </option>
            ))}
          </select>
        </div>
      );
  }
}

function OpponentFlags({
  side,
  flags,
  handState: { draft, read, ruleset, rulesContext },
  onChange,
}: Props & { side: Opponent; flags: Flag[] }): VNode {
  const names = useNames(ruleset);
  const name = names.field(rulesContext.seating[side]);
  return (
    <div class="field choice" role="group" aria-label={name}>
      <span class="label" aria-hidden="true">
        {name}
      </span>
      <div class="row">
        {flags.map((flag) => (
          <Toggle
            key={flag}
            label={names.flag(flag)}
            on={read.others[side].flags.includes(flag)}
            onChange={() => onChange(withOpponentFlagToggled(draft, ruleset, side, flag))}
          />
        ))}
      </div>
    </div>
  );
}

function SeatFlag({
  flag,
  handState: { draft, read, ruleset, rulesContext },
  onChange,
}: Props & { flag: Flag }): VNode {
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const holder = holderOf(read, flag);
  return (
    <Choice<Seat | undefined>
      label={names.flag(flag)}
      choices={[undefined, ...ruleset.seats]}
      value={holder && rulesContext.seating[holder]}
      name={(seat) => (seat ? names.field(seat) : t("nobody"))}
      onChange={(seat) => onChange(withHolder(draft, flag, sideOf(rulesContext.seating, seat)))}
    />
  );
}

/** Everything about a win that is not a tile. Only what the ruleset reads appears. */
export function Situation({ handState, onChange }: Props): VNode {
  const { draft, read, input, ruleset, rulesContext } = handState;
  const names = useNames(ruleset);
  const t = usePhrases(CALCULATOR);
  const set = (changes: Partial<Draft>): void => onChange({ ...draft, ...changes });
  const setParties = ({ seat = draft.seat, by, from }: Partial<Pick<Input, "seat" | "by" | "from">>): void =>
    onChange({
      ...(by ? wonBy(draft, ruleset, by) : draft),
      seat,
      from: sideOf(rulesContext.seating, from) ?? draft.from,
    });
  const opponents = OPPONENTS.filter((side) => rulesContext.seats(side));
  const bySeat = seatFlags(ruleset);
  const own = ruleset.flags.filter((flag) => !bySeat.includes(flag));
  // A plain declaration is entered on the table, beside the opponent's discards.
  const theirs = opponentFlags(ruleset).filter((flag) => ![...plainDeclarations(ruleset), ...bySeat].includes(flag));
  const rare = RARE_FIELDS.filter((field) => ruleset.fields.includes(field) && isUnlocked(ruleset, read.flags, field));
  return (
    <Card title={t("situation")}>
      <div class="fields">
        <WhoWon ruleset={ruleset} parties={input} seatLabel={names.field("seat")} onChange={setParties} />
        {ruleset.fields.includes("round") && (
          <Choice
            label={names.field("round")}
            choices={WINDS}
            value={read.round}
            name={names.wind}
            onChange={(round) => set({ round })}
          />
        )}
        {ruleset.inputs?.map(({ id, choices }) => (
          <Choice
            key={id}
            label={names.field(id)}
            choices={choices}
            value={read.smallInputs?.[id] ?? choices[0]}
            name={(choice) => names.field(String(choice))}
            onChange={(choice) => set({ smallInputs: { ...draft.smallInputs, [id]: choice } })}
          />
        ))}
        {bySeat.map((flag) => (
          <SeatFlag key={flag} flag={flag} handState={handState} onChange={onChange} />
        ))}
        <div class="row wide" role="group" aria-label={names.field("flags")}>
          {own.map((flag) => (
            <Toggle
              key={flag}
              label={names.flag(flag)}
              on={isOn(ruleset, read.flags, flag)}
              onChange={() => onChange(withFlagToggled(draft, ruleset, flag))}
            />
          ))}
        </div>
        {COUNTERS.filter((field) => ruleset.fields.includes(field)).map((field) => (
          <Stepper
            key={field}
            label={names.field(field)}
            value={read[field]}
            onChange={(count) => set({ [field]: count })}
          />
        ))}
      </div>
      {rare.length > 0 && (
        <More title={rare.map(names.field).join(" · ")} inUse={rare.some((field) => input[field])}>
          {rare.map((field) => (
            <RareField key={field} field={field} handState={handState} onChange={onChange} />
          ))}
        </More>
      )}
      {theirs.length > 0 && (
        <More
          title={t("opponentFlags", { flags: theirs.map(names.flag).join(" · ") })}
          inUse={opponents.some((side) => read.others[side].flags.some((flag) => theirs.includes(flag)))}
        >
          {opponents.map((side) => (
            <OpponentFlags key={side} side={side} flags={theirs} handState={handState} onChange={onChange} />
          ))}
        </More>
      )}
    </Card>
  );
}
