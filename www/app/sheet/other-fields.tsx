// The fields of every entry that is not a win.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { SHEET } from "../../locales/page/sheet.js";
import { toggled } from "../model/lists.js";
import { Button, Segments, Stepper } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { SeatChoice, SeatToggles } from "./seat-controls.js";
import { EnteredTiles, type FieldsProps } from "./win-fields.js";

const LONGEST_NOTE = 200;
const LARGEST_AMOUNT = 999_999_999;

export function DrawFields({ game: { ruleset, recordable }, seats, form, onChange }: FieldsProps): VNode {
  const t = usePhrases(SHEET);
  const isNagashi = form.kind === "nagashi";
  const toggles = (field: "nagashi" | "ready", label: string): VNode => (
    <SeatToggles
      label={label}
      ruleset={ruleset}
      seats={seats}
      on={form[field]}
      onToggle={(seat) => onChange({ ...form, [field]: toggled(form[field], seat) })}
    />
  );
  return (
    <>
      {isNagashi && toggles("nagashi", t("who"))}
      {(isNagashi ? recordable.readyAtNagashi : recordable.ready) && toggles("ready", t("ready"))}
    </>
  );
}

export function FalseWinFields({
  game: { ruleset, recordable },
  seats,
  form,
  onChange,
  onCalculate,
}: FieldsProps): VNode {
  const t = usePhrases(SHEET);
  const names = useNames(ruleset);
  const { offender, swimmer, claim } = form;
  const holder = swimmer ?? offender;
  return (
    <>
      <SeatChoice
        label={t("who")}
        ruleset={ruleset}
        seats={seats}
        value={offender}
        onChange={(seat) => onChange({ ...form, offender: seat, swimmer: undefined, claim: undefined })}
      />
      {offender && ruleset.fields.includes("swimmer") && (
        <SeatChoice
          optional
          label={names.field("swimmer")}
          ruleset={ruleset}
          seats={seats.filter((seat) => seat !== offender)}
          value={swimmer}
          onChange={(seat) => onChange({ ...form, swimmer: seat, claim: undefined })}
        />
      )}
      {holder &&
        recordable.falseWinReadsHand &&
        (claim ? (
          <EnteredTiles
            tiles={claim}
            onEdit={() => onCalculate(holder)}
            onDrop={() => onChange({ ...form, claim: undefined })}
          />
        ) : (
          <Button label={t("enterTiles")} onClick={() => onCalculate(holder)} />
        ))}
    </>
  );
}

/** A phone's number pad has no minus, so each amount has its sign beside it. A loss of nothing is held as -0. */
export function AdjustmentFields({ game: { names, recordable }, form, onChange }: FieldsProps): VNode {
  const t = usePhrases(SHEET);
  const id = useId();
  const amounts = names.map((_, player) => form.amounts[player] ?? 0);
  const row = (name: string, player: number): VNode => {
    const amount = amounts[player] ?? 0;
    const [size, sign] = [Math.abs(amount), amount < 0 || Object.is(amount, -0) ? -1 : 1];
    const set = (next: number): void => onChange({ ...form, amounts: amounts.with(player, next) });
    return (
      <div key={player} class="amount-row">
        <Stepper
          label={name}
          value={size}
          max={LARGEST_AMOUNT}
          step={recordable.deposit || 1}
          onChange={(next) => set(sign * next)}
        />
        <Segments
          label={t("sign", { name })}
          choices={[1, -1]}
          value={sign}
          name={(choice) => t(choice > 0 ? "gains" : "loses")}
          onChange={(choice) => set(choice * size)}
        />
      </div>
    );
  };
  return (
    <>
      {names.map(row)}
      <div class="field">
        <label class="label" for={id}>
          {t("note")}
        </label>
        <input
          id={id}
          class="text"
          maxLength={LONGEST_NOTE}
          autocomplete="off"
          value={form.note}
          onInput={(event) => onChange({ ...form, note: event.currentTarget.value })}
        />
      </div>
    </>
  );
}
