import type { VNode } from "preact";
import type { Flag } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { describeMeld, tileName } from "../../tiles/describe.js";
import { placeMeld } from "../../tiles/layout.js";
import type { HandState } from "../model/board.js";
import { HAND, roomIn, samePlace, WIN, type Draft, type Place } from "../model/draft.js";
import { removeTile, tilesShown, winOn } from "../model/edits.js";
import { isOn, plainDeclarations, withOpponentFlagToggled } from "../model/flags.js";
import type { Opponent } from "../model/sides.js";
import { seatedMeld } from "../model/written.js";
import { Toggle } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Tile, TileRow } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";

const WIN_ROOM = 3;
const MELD_ROOM = 0.9;

export interface MeldPlace {
  place: Place;
  /** The meld's index in the draft. */
  at: number;
}

/** What every place for tiles needs: the hand's state, where the picker points, and ways to change both. */
export interface TableContext {
  handState: HandState;
  target: Place;
  editing: MeldPlace | undefined;
  aim: (place: Place) => void;
  edit: (meld: MeldPlace | undefined) => void;
  change: (draft: Draft) => void;
}

function TileButton({
  tableContext,
  tile,
  action,
  winning,
  onClick,
}: {
  tableContext: TableContext;
  tile: string;
  action: "remove" | "makeWin";
  winning?: string;
  onClick: () => void;
}): VNode {
  const mark = tableContext.handState.table.marks?.[tile];
  const name = tileName(tile, useLanguage(), mark);
  const label = usePhrases(CALCULATOR)(action, { tile: winning ? `${winning} ${name}` : name });
  return (
    <button
      type="button"
      class={winning ? "tile-button winning" : "tile-button"}
      data-tile={tile}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Tile tile={tile} mark={mark} />
    </button>
  );
}

function Melds({
  tableContext: {
    handState: { table, rulesContext },
    editing,
    edit,
  },
  place,
}: {
  tableContext: TableContext;
  place: Place;
}): VNode {
  const lang = useLanguage();
  const t = usePhrases(CALCULATOR);
  return (
    <>
      {rulesContext.meldsAt(place).map(({ item, at }) => {
        const meld = seatedMeld(item, rulesContext.seating);
        const open = editing?.at === at && samePlace(editing.place, place);
        return (
          <button
            key={at}
            type="button"
            class="meld"
            aria-expanded={open}
            aria-label={t("editMeld", { meld: describeMeld(meld, lang) })}
            onClick={() => edit(open ? undefined : { place, at })}
          >
            <TileRow tiles={placeMeld(meld, { ...table, seat: rulesContext.seating[place.side ?? "self"] })} />
          </button>
        );
      })}
    </>
  );
}

export function OwnHand({ tableContext }: { tableContext: TableContext }): VNode {
  const { handState, target, aim, change } = tableContext;
  const { read, ruleset } = handState;
  const { win } = read;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const choosing = samePlace(target, WIN);
  const tap = (at: number): void => change(choosing ? winOn(handState, at) : removeTile(handState, HAND, at));
  // Room, in tile widths, for a full hand with its winning tile apart, and for what melds add to that.
  const across = read.melds.reduce((sum, { tiles }) => sum + tiles.length - 3 + MELD_ROOM, ruleset.handSize + WIN_ROOM);
  return (
    <Toolbar
      name="own-hand"
      label={names.field("hand")}
      style={{ "--across": across, "--least-across": ruleset.handSize + WIN_ROOM }}
    >
      {tilesShown(handState, HAND).map(({ item, at }, index) => (
        <TileButton
          key={index}
          tableContext={tableContext}
          tile={item}
          action={choosing ? "makeWin" : "remove"}
          onClick={() => tap(at)}
        />
      ))}
      {Array.from({ length: roomIn(read, ruleset.handSize) - (win ? 0 : 1) }, (_, index) => (
        <span key={`gap${index}`} class="gap" />
      ))}
      {win && (
        <TileButton
          key="win"
          tableContext={tableContext}
          tile={win}
          action="remove"
          winning={names.field("win")}
          onClick={() => change(removeTile(handState, WIN, 0))}
        />
      )}
      <button
        key="choose"
        type="button"
        class={win ? "gap swap" : "gap winning"}
        aria-label={win ? t("chooseWin") : `${t("winShort")}: ${t("chooseWin")}`}
        title={t("chooseWin")}
        aria-pressed={choosing}
        onClick={() => aim(choosing ? HAND : WIN)}
      >
        {win ? <Icon name="swap" /> : t("winShort")}
      </button>
      <Melds tableContext={tableContext} place={HAND} />
    </Toolbar>
  );
}

export function usePlaceName({ ruleset, rulesContext }: HandState): (place: Place) => string {
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  return ({ field, side }) =>
    side
      ? t("ofSeat", { seat: names.field(rulesContext.seating[side]), place: names.field(field) })
      : names.field(field);
}

export function TilePlace({ tableContext, place }: { tableContext: TableContext; place: Place }): VNode {
  const { handState, target, aim, change } = tableContext;
  const t = usePhrases(CALCULATOR);
  const name = usePlaceName(handState)(place);
  const aimed = samePlace(target, place);
  const tiles = tilesShown(handState, place);
  const full = place.field === "indicators" && tiles.length >= handState.ruleset.mostIndicators;
  return (
    <div class="slot">
      <span class="label">{useNames(handState.ruleset).field(place.field)}</span>
      <Toolbar name="slot-tiles" label={name}>
        <Melds tableContext={tableContext} place={place} />
        {tiles.map(({ item, at }, index) => (
          <TileButton
            key={index}
            tableContext={tableContext}
            tile={item}
            action="remove"
            onClick={() => change(removeTile(handState, place, at))}
          />
        ))}
        {!full && (
          <button
            key="add"
            type="button"
            class="gap"
            aria-label={t("addTo", { place: name })}
            aria-pressed={aimed}
            onClick={() => aim(aimed ? HAND : place)}
          >
            <Icon name="plus" />
          </button>
        )}
      </Toolbar>
    </div>
  );
}

export function OpponentPlaces({
  tableContext,
  side,
  places,
}: {
  tableContext: TableContext;
  side: Opponent;
  places: Place[];
}): VNode {
  const { draft, read, ruleset, rulesContext } = tableContext.handState;
  const names = useNames(ruleset);
  const name = names.field(rulesContext.seating[side]);
  const declaration = (flag: Flag): VNode => {
    const declared = read.others[side].flags.find((held) => isOn(ruleset, [held], flag));
    return (
      <Toggle
        key={flag}
        label={names.flag(flag)}
        on={declared !== undefined}
        onChange={() => tableContext.change(withOpponentFlagToggled(draft, ruleset, side, declared ?? flag))}
      />
    );
  };
  return (
    <div class="opponent" role="group" aria-label={name}>
      <div class="who">
        <h3>{name}</h3>
        {plainDeclarations(ruleset).map(declaration)}
      </div>
      <div class="slots">
        {places.map((place) => (
          <TilePlace key={place.field} tableContext={tableContext} place={place} />
        ))}
      </div>
    </div>
  );
}
