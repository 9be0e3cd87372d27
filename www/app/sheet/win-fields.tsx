import type { VNode } from "preact";
import { parse, type MatchState, type PriceField, type PriceFieldId, type Seat } from "../../api/index.js";
import { SHEET } from "../../locales/page/sheet.js";
import { CountControl, RARE } from "../quick/count-control.js";
import type { Changes } from "../quick/count.js";
import { Button, More, Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import {
  countedFor,
  recounted,
  withSource,
  withWinner,
  withWinnerToggled,
  type Form,
  type Tiles,
  type Winner,
} from "./form.js";
import type { Game } from "./game.js";
import { SeatToggles } from "./seat-controls.js";
import { ValueTable } from "./value-table.js";
import { mainField } from "./values.js";

/** The match knows these. */
const COUNTERS: PriceFieldId[] = ["repeats", "sticks"];
const IN_THE_TABLE: PriceFieldId[] = ["fu", "yakuman"];
const USUAL_FAN = [0, 1, 2, 3, 4, 5, 6];

export interface FieldsProps {
  game: Game;
  state: MatchState;
  /** In the order of their players, so that a name stays in its place from hand to hand. */
  seats: Seat[];
  form: Form;
  onChange: (form: Form) => void;
  /** Opens the calculator for the hand of that seat. */
  onCalculate: (seat: Seat) => void;
}

/** A hand from the calculator, with the ways to change it and to drop it. */
export function EnteredTiles({
  tiles,
  onEdit,
  onDrop,
}: {
  tiles: Tiles;
  onEdit: () => void;
  onDrop: () => void;
}): VNode {
  const t = usePhrases(SHEET);
  const hand = parse(tiles.hand);
  return (
    <div class="stack entered">
      <Hand tiles={hand.tiles} melds={hand.melds} win={tiles.win} />
      <div class="row">
        <Button label={t("editTiles")} onClick={onEdit} />
        <Button label={t("dropTiles")} onClick={onDrop} />
      </div>
    </div>
  );
}

/** What one winner's hand is worth. */
function Worth({ winner, game, state, seats, form, onChange, onCalculate }: FieldsProps & { winner: Winner }): VNode {
  const t = usePhrases(SHEET);
  const { ruleset } = game;
  const names = useNames(ruleset);
  const calculate = (): void => onCalculate(winner.seat);
  if (winner.tiles) {
    const drop = (): void => onChange(withWinner(form, { ...winner, tiles: undefined }));
    return <EnteredTiles tiles={winner.tiles} onEdit={calculate} onDrop={drop} />;
  }
  const count = countedFor(game, form, winner);
  const set = (changes: Changes): void => onChange(recounted(game, form, winner, changes));
  const control = (field: PriceField): VNode => (
    <CountControl key={field.id} ruleset={ruleset} field={field} count={count} set={set} />
  );
  const fields = ruleset.priceFields.filter(({ id }) => !COUNTERS.includes(id));
  const folded = fields.filter(
    (field) => field === mainField(ruleset) || [...IN_THE_TABLE, ...RARE, "fan"].includes(field.id),
  );
  const repeats = ruleset.priceFields.some(({ id }) => id === "repeats") ? { repeats: state.repeats } : {};
  const fanRow = (seat: Seat): VNode => (
    <div key={seat} class="fan-row">
      <span aria-hidden="true">{names.field(seat)}</span>
      <Segments
        label={`${names.priceField("fan")}: ${names.field(seat)}`}
        choices={USUAL_FAN}
        value={count.fan?.[seat]}
        name={String}
        onChange={(fan) => set({ [`fan-${seat}`]: fan })}
      />
    </div>
  );
  return (
    <>
      {count.fan && (
        <div class="field">
          <span class="label">{names.priceField("fan")}</span>
          {seats.map(fanRow)}
        </div>
      )}
      <ValueTable ruleset={ruleset} counted={{ ...count, ...repeats }} onPick={set} />
      <div class="fields">{fields.filter((field) => !folded.includes(field)).map(control)}</div>
      <More
        title={[
          t("otherValue"),
          ...folded.filter(({ id }) => RARE.includes(id)).map(({ id }) => names.priceField(id)),
        ].join(" · ")}
        inUse={RARE.some((id) => count[id])}
      >
        {folded.map(control)}
      </More>
      <Button label={t("enterTiles")} onClick={calculate} />
    </>
  );
}

/** Where the winning tile came from, and what each winner is paid. */
export function WinFields(props: FieldsProps): VNode | null {
  const { game, seats, form, onChange } = props;
  const { ruleset, recordable } = game;
  const t = usePhrases(SHEET);
  const names = useNames(ruleset);
  const { winners, source } = form;
  const [first, ...more] = winners.map(({ seat }) => seat);
  if (!first) return null;
  const others = seats.filter((seat) => seat !== first);
  const mayJoin = (seat: Seat): boolean =>
    seat !== source && (more.includes(seat) || winners.length < recordable.mostWinners);
  return (
    <>
      <div class="field">
        <span class="label" aria-hidden="true">
          {t("source")}
        </span>
        <Segments<NonNullable<Form["source"]>>
          label={t("source")}
          choices={["tsumo", ...others]}
          value={source}
          name={names.field}
          onChange={(chosen) => onChange(withSource(form, chosen))}
        />
      </div>
      {source &&
        winners.map((winner) => (
          <div
            key={winner.seat}
            class="stack winning-hand"
            role="group"
            aria-label={t("worth", { name: names.field(winner.seat) })}
          >
            {more.length > 0 && <h3>{t("worth", { name: names.field(winner.seat) })}</h3>}
            <Worth {...props} winner={winner} />
          </div>
        ))}
      {source && source !== "tsumo" && recordable.mostWinners > 1 && (
        <SeatToggles
          label={t("alsoWon")}
          ruleset={ruleset}
          seats={others.filter(mayJoin)}
          on={more}
          onToggle={(seat) => onChange(withWinnerToggled(form, seat))}
        />
      )}
    </>
  );
}
