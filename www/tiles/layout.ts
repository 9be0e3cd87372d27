import { BACK, type Mark, type Placed } from "./art.js";

export interface MeldData {
  kind: string;
  tiles: readonly string[];
  from?: string | undefined;
}

/** A hand as data. The core supplies all of it: nothing here reads notation or knows a rule. */
export interface HandData {
  tiles: readonly string[];
  melds?: readonly MeldData[] | undefined;
  win?: string | undefined;
  setAside?: readonly string[] | undefined;
  /** The mark on each face that has one. */
  marks?: Readonly<Record<string, Mark | undefined>> | undefined;
  /** The owner's seat and the seats in turn order, which say where a called tile lies. */
  seat?: string | undefined;
  seats?: readonly string[] | undefined;
  /** False for games that turn no tile of a meld. */
  sidewaysCalls?: boolean | undefined;
}

export type Table = Omit<HandData, "tiles" | "melds" | "win" | "setAside">;

/** The called tile points at its supplier: left for the previous seat, right for the next. */
function calledPlace(
  meld: MeldData,
  count: number,
  { seat = "south", seats = ["east", "south", "west", "north"] }: Table,
): number {
  if (!meld.from) return 0;
  const turnsBack = (seats.indexOf(seat) - seats.indexOf(meld.from) + seats.length) % seats.length;
  if (turnsBack === 1) return 0;
  return turnsBack === seats.length - 1 ? count - 1 : 1;
}

export function place(tiles: readonly string[], { marks }: Table): Placed[] {
  return tiles.map((tile) => ({ tile, mark: marks?.[tile] }));
}

function placeConcealedKong(tiles: readonly string[], table: Table): Placed[] {
  if (tiles.length === 0) return place([BACK, BACK, BACK, BACK], table);
  // Only copies of a tile that stays in view are turned over, so a red five or a wild is never hidden.
  const common = tiles.find((tile) => tiles.filter((other) => other === tile).length >= 3);
  if (!common) return place(tiles, table);
  const odd = tiles.filter((tile) => tile !== common);
  return place([BACK, ...odd, ...tiles.filter((tile) => tile === common).slice(2), BACK], table);
}

export function placeMeld(meld: MeldData, table: Table): Placed[] {
  if (meld.kind === "concealed-kong") return placeConcealedKong(meld.tiles, table);
  const placed = place(meld.tiles, table);
  if (table.sidewaysCalls === false) return placed;
  const turned = meld.kind === "added-kong" ? 2 : 1;
  const first = calledPlace(meld, placed.length - turned + 1, table);
  return placed.map((tile, index) => ({ ...tile, sideways: index >= first && index < first + turned }));
}

/** The hand from left to right, in the groups that stand apart. */
export function layOut(hand: HandData): Placed[][] {
  return [
    place(hand.tiles, hand),
    place(hand.win ? [hand.win] : [], hand),
    ...(hand.melds ?? []).map((meld) => placeMeld(meld, hand)),
    place(hand.setAside ?? [], hand),
  ].filter((group) => group.length > 0);
}
