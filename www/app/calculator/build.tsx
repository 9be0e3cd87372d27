import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { handStateOf, type HandState } from "../model/board.js";
import { HAND, meldsAt, OTHER_FIELDS, OWN_FIELDS, samePlace, tilesAt, type Draft, type Place } from "../model/draft.js";
import { picksOn, takesAny, type PickMode } from "../model/pick.js";
import { OPPONENTS } from "../model/sides.js";
import { Button, Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Legend } from "./legend.js";
import { MeldEditor } from "./meld-editor.js";
import { Picker } from "./picker.js";
import { OpponentPlaces, OwnHand, TilePlace, usePlaceName, type TableContext, type MeldPlace } from "./places.js";

const MELD_MODES = ["chow", "pung", "kong", "added-kong", "concealed-kong"] as const;

/** Where the picker points, what a tap adds there, and which meld is open for changes. */
export interface PickerTarget {
  place: Place;
  mode: PickMode;
  editing?: MeldPlace | undefined;
}

export const AT_HAND: PickerTarget = { place: HAND, mode: "tile" };

/** Tiles that the advice reads in every game, whether or not they change a score. */
const ADVISED_ON = ["discards", "melds"];

/** The places for tiles to show: those that the score or the advice reads, and any other that already holds tiles. */
function placesOf({ ruleset, read, rulesContext }: HandState): Place[] {
  const holds = (place: Place): boolean => tilesAt(read, place).length + meldsAt(read, place).length > 0;
  const sides = OPPONENTS.filter((side) => rulesContext.seats(side));
  const own = OWN_FIELDS.filter((field) => [...ruleset.fields, ...ADVISED_ON].includes(field) || holds({ field }));
  const others = OTHER_FIELDS.filter(
    (field) => [...ruleset.otherFields, ...ADVISED_ON].includes(field) || sides.some((side) => holds({ field, side })),
  );
  return [...own.map((field) => ({ field })), ...sides.flatMap((side) => others.map((field) => ({ field, side })))];
}

interface Props {
  handState: HandState;
  aim: PickerTarget;
  onAim: (aim: PickerTarget) => void;
  onChange: (draft: Draft) => void;
  children: ComponentChildren;
}

/** The table of the Hand view: the hand, the other places that hold tiles, and the picker that fills them. */
export function Build({ handState, aim: given, onAim, onChange, children }: Props): VNode {
  const { ruleset, rulesContext, input } = handState;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const placeName = usePlaceName(handState);
  const heading = useId();
  const [opponentsOpen, setOpponentsOpen] = useState<boolean>();

  const places = placesOf(handState);
  const target =
    given.place.field === "win" || places.some((place) => samePlace(place, given.place)) ? given.place : HAND;
  const melds = MELD_MODES.filter((mode) =>
    rulesContext.kinds.some((kind) => kind.melds.some((meld) => meld.kind === mode)),
  );
  const modes: PickMode[] = target.field === "hand" ? ["tile", ...melds] : target.field === "melds" ? melds : ["tile"];
  const mode = modes.includes(given.mode) ? given.mode : (modes[0] ?? "tile");
  const picks = useMemo(() => picksOn(handState, target, mode), [handState, target, mode]);
  const { editing } = given;
  const opponents = OPPONENTS.filter((side) => places.some((place) => place.side === side));
  const showOpponents = opponentsOpen ?? Boolean(input.others);

  const aim = (place: Place): void => onAim({ place, mode: "tile" });
  const change = (next: Draft): void => {
    if (target.field === "win") aim(HAND);
    onChange(next);
  };
  const picked = (next: Draft): void => {
    const takesMore = target.field !== "hand" && takesAny(picksOn(handStateOf(next, rulesContext.rules), target, mode));
    if (!takesMore) aim(HAND);
    change(next);
  };
  const toggleOpponents = (): void => {
    setOpponentsOpen(!showOpponents);
    if (target.side) aim(HAND);
  };
  const tableContext: TableContext = {
    handState,
    target,
    editing,
    aim,
    edit: (meld) => onAim({ ...given, editing: meld }),
    change,
  };

  return (
    <section class="felt" aria-labelledby={heading}>
      <div class="build">
        <h2 class="spoken" id={heading}>
          {t("table")}
        </h2>
        <OwnHand tableContext={tableContext} />
        {editing && !editing.place.side && <MeldEditor tableContext={tableContext} meld={editing} />}
        <div class="slots">
          {places
            .filter(({ side }) => !side)
            .map((place) => (
              <TilePlace key={place.field} tableContext={tableContext} place={place} />
            ))}
          <Button icon="down" label={names.field("others")} expanded={showOpponents} onClick={toggleOpponents} />
        </div>
        {showOpponents && (
          <div class="opponents">
            {opponents.map((side) => (
              <OpponentPlaces
                key={side}
                tableContext={tableContext}
                side={side}
                places={places.filter((place) => place.side === side)}
              />
            ))}
          </div>
        )}
        {editing?.place.side && <MeldEditor tableContext={tableContext} meld={editing} />}
        <div class="modes">
          {modes.length > 1 ? (
            <Segments
              label={t("mode")}
              choices={modes}
              value={mode}
              name={t}
              onChange={(chosen) => onAim({ ...given, mode: chosen })}
            />
          ) : (
            <p role="status">{target.field === "win" ? t("pickWin") : t("addingTo", { place: placeName(target) })}</p>
          )}
          {target.field !== "hand" && <Button primary label={t("done")} onClick={() => aim(HAND)} />}
        </div>
        <Picker board={handState} picks={picks} onPick={picked} />
        <Legend board={handState} />
        {children}
      </div>
    </section>
  );
}
