import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { boardOf, type Board } from "../model/board.js";
import { seatOf, type Input } from "../model/input.js";
import { picksOn, type Mode } from "../model/pick.js";
import { HAND, OWN_PLACES, type Slot } from "../model/slots.js";
import { Button, Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Legend } from "./legend.js";
import { MeldEditor } from "./meld-editor.js";
import { Picker } from "./picker.js";
import { Opponent, OwnHand, Place, useSlotName, type Cloth, type MeldPlace } from "./places.js";

const MELD_MODES = ["chow", "pung", "kong", "added-kong", "concealed-kong"] as const;

/** The kinds of meld that these rules know, whatever is on the table now. */
function meldModes({ input: { rules, options } }: Board): Mode[] {
  const { kinds } = boardOf({ rules, options, hand: "", by: "ron" });
  return MELD_MODES.filter((mode) => kinds.some(({ melds }) => melds.some(({ kind }) => kind === mode)));
}

function exists({ ruleset, input }: Board, { field, seat }: Slot): boolean {
  if (seat) return seat !== seatOf(input) && ruleset.seats.includes(seat) && ruleset.otherFields.includes(field);
  return field === "hand" || field === "win" || ruleset.fields.includes(field);
}

/** The cloth: the hand, the other places that hold tiles, and the picker that fills them. */
export function Build({ board, onChange, children }: { board: Board; onChange: (input: Input) => void; children: ComponentChildren }): VNode {
  const { input, ruleset } = board;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const slotName = useSlotName(board);
  const heading = useId();
  const [aimed, setAimed] = useState(HAND);
  const [chosenMode, setMode] = useState<Mode>("tile");
  const [editing, setEditing] = useState<MeldPlace>();
  const [opponentsOpen, setOpponentsOpen] = useState<boolean>();

  const target = exists(board, aimed) ? aimed : HAND;
  const melds = useMemo(() => meldModes(board), [input.rules, input.options]);
  const modes: Mode[] = target.field === "hand" ? ["tile", ...melds] : target.field === "melds" ? melds : ["tile"];
  const mode = modes.includes(chosenMode) ? chosenMode : (modes[0] ?? "tile");
  const showOpponents = ruleset.otherFields.length > 0 && (opponentsOpen ?? Boolean(input.others));

  const aim = (slot: Slot): void => {
    setAimed(slot);
    setMode("tile");
    setEditing(undefined);
  };
  const change = (next: Input): void => {
    if (target.field === "win") aim(HAND);
    onChange(next);
  };
  const picked = (next: Input): void => {
    const takesMore = target.field !== "hand" && picksOn(boardOf(next), target, mode).size > 0;
    if (!takesMore) aim(HAND);
    change(next);
  };
  const toggleOpponents = (): void => {
    setOpponentsOpen(!showOpponents);
    if (target.seat) aim(HAND);
  };
  const cloth: Cloth = { board, target, editing, aim, edit: setEditing, change };

  return (
    <section class="felt" aria-labelledby={heading}>
      <div class="build">
        <h2 class="spoken" id={heading}>{t("table")}</h2>
        <OwnHand cloth={cloth} />
        {editing && !editing.slot.seat && <MeldEditor cloth={cloth} place={editing} />}
        <div class="slots">
          {OWN_PLACES.filter((field) => ruleset.fields.includes(field)).map((field) => <Place key={field} cloth={cloth} slot={{ field }} />)}
          {ruleset.otherFields.length > 0 && <Button icon="down" label={names.field("others")} expanded={showOpponents} onClick={toggleOpponents} />}
        </div>
        {showOpponents && <div class="opponents">{ruleset.seats.filter((seat) => seat !== seatOf(input)).map((seat) => <Opponent key={seat} cloth={cloth} seat={seat} />)}</div>}
        {editing?.slot.seat && <MeldEditor cloth={cloth} place={editing} />}
        <div class="modes">
          {modes.length > 1 ? <Segments label={t("mode")} choices={modes} value={mode} name={t} onChange={setMode} /> : <p role="status">{target.field === "win" ? t("pickWin") : t("addingTo", { place: slotName(target) })}</p>}
          {target.field !== "hand" && <Button primary label={t("done")} onClick={() => aim(HAND)} />}
        </div>
        <Picker board={board} picks={picksOn(board, target, mode)} onPick={picked} />
        <Legend board={board} />
        {children}
      </div>
    </section>
  );
}
