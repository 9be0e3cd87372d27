import type { VNode } from "preact";
import type { Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { describeMeld, tileName } from "../../tiles/describe.js";
import { placeMeld } from "../../tiles/layout.js";
import type { Board } from "../model/board.js";
import { changed, type Input } from "../model/input.js";
import { picksOn } from "../model/pick.js";
import { editTiles, HAND, OTHER_PLACES, read, sameSlot, WIN, winOn, without, type Slot } from "../model/slots.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Tile, TileRow } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";

const WIN_ROOM = 3;
const MELD_ROOM = 0.9;

export interface MeldPlace {
  slot: Slot;
  index: number;
}

/** What every place on the cloth needs: the board, where the picker points, and ways to change both. */
export interface Cloth {
  board: Board;
  target: Slot;
  editing: MeldPlace | undefined;
  aim: (slot: Slot) => void;
  edit: (meld: MeldPlace | undefined) => void;
  change: (input: Input) => void;
}

function TileButton({ cloth, tile, action, winning, onClick }: { cloth: Cloth; tile: string; action: "remove" | "makeWin"; winning?: string; onClick: () => void }): VNode {
  const mark = cloth.board.table.marks?.[tile];
  const name = tileName(tile, useLanguage(), mark);
  const label = usePhrases(CALCULATOR)(action, { tile: winning ? `${winning} ${name}` : name });
  return (
    <button type="button" class={winning ? "tile-button winning" : "tile-button"} data-tile={tile} aria-label={label} title={label} onClick={onClick}>
      <Tile tile={tile} mark={mark} />
    </button>
  );
}

function Melds({ cloth: { board, editing, edit }, slot }: { cloth: Cloth; slot: Slot }): VNode {
  const lang = useLanguage();
  const t = usePhrases(CALCULATOR);
  const table = { ...board.table, seat: slot.seat ?? board.table.seat };
  return (
    <>
      {read(board.input, slot).melds.map((meld, index) => {
        const open = editing?.index === index && sameSlot(editing.slot, slot);
        return (
          <button key={index} type="button" class="meld" aria-expanded={open} aria-label={t("editMeld", { meld: describeMeld(meld, lang) })} onClick={() => edit(open ? undefined : { slot, index })}>
            <TileRow tiles={placeMeld(meld, table)} />
          </button>
        );
      })}
    </>
  );
}

export function OwnHand({ cloth }: { cloth: Cloth }): VNode {
  const { board, target, aim, change } = cloth;
  const { input, wanted, ruleset } = board;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const [win] = read(input, WIN).tiles;
  const choosing = sameSlot(target, WIN);
  const tap = (index: number): void => change(choosing ? winOn(input, index) : editTiles(input, HAND, (tiles) => without(tiles, index)));
  // Room, in tile widths, for a full hand with its winning tile apart, and for what melds add to that.
  const across = read(input, HAND).melds.reduce((sum, { tiles }) => sum + tiles.length - 3 + MELD_ROOM, ruleset.handSize + WIN_ROOM);
  return (
    <Toolbar name="own-hand" label={names.field("hand")} style={{ "--across": across, "--least-across": ruleset.handSize + WIN_ROOM }}>
      {read(input, HAND).tiles.map((tile, index) => <TileButton key={index} cloth={cloth} tile={tile} action={choosing ? "makeWin" : "remove"} onClick={() => tap(index)} />)}
      {Array.from({ length: wanted - (win ? 0 : 1) }, (_, index) => <span key={`gap${index}`} class="gap" />)}
      {win && <TileButton key="win" cloth={cloth} tile={win} action="remove" winning={names.field("win")} onClick={() => change(changed(input, { win: undefined }))} />}
      <button key="choose" type="button" class={win ? "gap swap" : "gap winning"} aria-label={win ? t("chooseWin") : `${t("winShort")}: ${t("chooseWin")}`} title={t("chooseWin")} aria-pressed={choosing} onClick={() => aim(choosing ? HAND : WIN)}>
        {win ? <Icon name="swap" /> : t("winShort")}
      </button>
      <Melds cloth={cloth} slot={HAND} />
    </Toolbar>
  );
}

export function useSlotName(board: Board): (slot: Slot) => string {
  const t = usePhrases(CALCULATOR);
  const names = useNames(board.ruleset);
  return ({ field, seat }) => (seat ? t("ofSeat", { seat: names.field(seat), place: names.field(field) }) : names.field(field));
}

export function Place({ cloth, slot }: { cloth: Cloth; slot: Slot }): VNode {
  const { board, target, aim, change } = cloth;
  const t = usePhrases(CALCULATOR);
  const place = useSlotName(board)(slot);
  const aimed = sameSlot(target, slot);
  const { tiles } = read(board.input, slot);
  const full = tiles.length > 0 && picksOn(board, slot, "tile").size === 0;
  return (
    <div class="slot">
      <span class="label">{useNames(board.ruleset).field(slot.field)}</span>
      <Toolbar name="slot-tiles" label={place}>
        <Melds cloth={cloth} slot={slot} />
        {tiles.map((tile, index) => (
          <TileButton key={index} cloth={cloth} tile={tile} action="remove" onClick={() => change(editTiles(board.input, slot, () => without(tiles, index)))} />
        ))}
        {!full && (
          <button key="add" type="button" class="gap" aria-label={t("addTo", { place })} aria-pressed={aimed} onClick={() => aim(aimed ? HAND : slot)}>
            <Icon name="plus" />
          </button>
        )}
      </Toolbar>
    </div>
  );
}

export function Opponent({ cloth, seat }: { cloth: Cloth; seat: Seat }): VNode {
  const { ruleset } = cloth.board;
  const names = useNames(ruleset);
  const places = OTHER_PLACES.filter((field) => ruleset.otherFields.includes(field));
  return (
    <div class="opponent" role="group" aria-label={names.field(seat)} style={{ "--columns": places.length + 1 }}>
      <h3>{names.field(seat)}</h3>
      {places.map((field) => <Place key={field} cloth={cloth} slot={{ field, seat }} />)}
    </div>
  );
}
