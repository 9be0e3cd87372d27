import type { VNode } from "preact";
import { MahjongError, type Match, type Seat } from "../../api/index.js";
import { SHEET } from "../../locales/page/sheet.js";
import { endingName } from "../../locales/table.js";
import { attempt } from "../model/attempt.js";
import { useRulesName } from "../rules/naming.js";
import { Button, Notice, Segments } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { SeatNames, useNames } from "../ui/names.js";
import type { Entering } from "./calculating.js";
import { EMPTY_FORM, entryOf, withRiichiToggled, withSoleWinner, type Form } from "./form.js";
import { namesBySeat, seatsByPlayer, stateAt, withEntry, withoutEntry, type Game } from "./game.js";
import { AdjustmentFields, DrawFields, FalseWinFields } from "./other-fields.js";
import { Players } from "./players.js";
import { SeatChoice, SeatToggles } from "./seat-controls.js";
import { WinFields, type FieldsProps } from "./win-fields.js";
import { handTitle, lineStory } from "./words.js";

const FIELDS: Record<Form["kind"], ((props: FieldsProps) => VNode | null) | undefined> = {
  win: WinFields,
  exhaustive: DrawFields,
  nagashi: DrawFields,
  abortive: undefined,
  "false-win": FalseWinFields,
  adjustment: AdjustmentFields,
};

/** What any hand may have, however it ends. */
function HandFields({ game: { ruleset, recordable }, seats, form, onChange }: FieldsProps): VNode | null {
  const t = usePhrases(SHEET);
  if (form.kind === "adjustment" || form.kind === "false-win") return null;
  return (
    <>
      {recordable.deposit > 0 && (
        <SeatToggles
          label={t("declared")}
          ruleset={ruleset}
          seats={seats}
          on={form.deposits}
          onToggle={(seat) => onChange(withRiichiToggled(form, seat))}
        />
      )}
      {recordable.wareme && form.kind !== "abortive" && (
        <SeatChoice
          optional
          label={t("wareme")}
          ruleset={ruleset}
          seats={seats}
          value={form.wareme}
          onChange={(wareme) => onChange({ ...form, wareme })}
        />
      )}
    </>
  );
}

interface Props {
  game: Game;
  entering: Entering;
  /** Gets nothing when the form is to start again, at the end of the ledger. */
  onEnter: (entering: Entering | undefined) => void;
  onCalculate: (seat: Seat) => void;
  /** Makes a change to the game. The change may throw `MahjongError`. */
  onApply: (change: () => Match) => void;
}

/** The table as it stands, and the entry that is being made or corrected. */
export function EntryForm({ game, entering: { slot, form }, onEnter, onCalculate, onApply }: Props): VNode {
  const t = usePhrases(SHEET);
  const lang = useLanguage();
  const rulesName = useRulesName();
  const { ruleset, recordable, ledger } = game;
  const names = useNames(ruleset);
  const state = stateAt(game, slot);
  const onChange = (next: Form): void => onEnter({ slot, form: next });
  const entry = entryOf(game, form);
  const outcome = typeof entry === "string" ? undefined : attempt(() => withEntry(game, slot, entry));
  const line = outcome instanceof MahjongError ? undefined : outcome?.ledger[slot.at];
  const kinds: Form["kind"][] = state.over ? ["adjustment"] : [...recordable.endings, "adjustment"];
  const kindName = (kind: Form["kind"]): string => (kind === "adjustment" ? t(kind) : endingName(kind, lang, ruleset));
  const Fields = kinds.includes(form.kind) ? FIELDS[form.kind] : undefined;
  const fieldsProps = { game, state, seats: seatsByPlayer(game, state), form, onChange, onCalculate };
  const isEarlier = slot.at < ledger.length;
  const isBegun = isEarlier || form.kind !== "win" || form.winners.length > 0;
  const status = typeof entry === "string" ? t(entry) : line ? lineStory(game, line, lang) : names.error(outcome);

  return (
    <SeatNames.Provider value={namesBySeat(game, state)}>
      {isEarlier && (
        <Notice onDismiss={() => onEnter(undefined)}>{t(slot.replaces ? "correcting" : "inserting")}</Notice>
      )}
      <section class="felt table-state">
        <header>
          <h2>{state.over ? t("over") : handTitle(game, state, lang)}</h2>
          <small>
            {state.sticks > 0 && <b>{t("deposits", { count: state.sticks })} · </b>}
            {rulesName(game.rules)}
          </small>
        </header>
        <Players
          game={game}
          state={state}
          changes={line?.changes}
          winners={form.kind === "win" ? form.winners.map(({ seat }) => seat) : []}
          onPick={state.over ? undefined : (seat) => onChange(withSoleWinner(form, seat))}
        />
        {!state.over && !isBegun && <small>{t("winner")}</small>}
      </section>
      <section class="card outcome" aria-label={t("entry")}>
        {(!isBegun || isEarlier || form.kind !== "win") && (
          <Segments
            label={t("entry")}
            choices={kinds}
            value={form.kind}
            name={kindName}
            onChange={(kind) => onChange({ ...form, kind })}
          />
        )}
        {!state.over && <HandFields {...fieldsProps} />}
        {Fields && <Fields {...fieldsProps} />}
        {slot.replaces && (
          <div class="row">
            <Button icon="clear" label={t("removeEntry")} onClick={() => onApply(() => withoutEntry(game, slot.at))} />
            <Button
              icon="plus"
              label={t("insertEntry")}
              onClick={() => onEnter({ slot: { ...slot, replaces: false }, form: EMPTY_FORM })}
            />
          </div>
        )}
      </section>
      {isBegun && (
        <div class="record-bar">
          <Button icon="close" iconOnly label={t("cancel")} onClick={() => onEnter(undefined)} />
          <p role="status" class={outcome instanceof MahjongError ? "loss" : undefined}>
            {status}
          </p>
          <Button
            primary
            label={t(slot.replaces ? "correct" : "record")}
            unavailable={!line}
            onClick={() => onApply(() => outcome as Match)}
          />
        </div>
      )}
    </SeatNames.Provider>
  );
}
