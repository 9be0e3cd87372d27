import { BACK, tileSize, type Mark, type Placed } from "./art.js";

export interface MeldData {
  kind: string;
  tiles: readonly string[];
  from?: string | undefined;
}

/** A space in a row, by how many tiles and melds lie before it. */
export interface Gap {
  tiles: number;
  melds: number;
}

/** A hand as data. The core supplies all of it: nothing here reads notation or knows a rule. */
export interface HandData {
  tiles: readonly string[];
  melds?: readonly MeldData[] | undefined;
  win?: string | undefined;
  drawn?: string | undefined;
  setAside?: readonly string[] | undefined;
  gaps?: readonly Gap[] | undefined;
  /** The groups of tiles to point out. */
  highlight?: readonly (readonly string[])[] | undefined;
  /** The index of the one of `tiles` that lies sideways, as a riichi discard does. */
  turned?: number | undefined;
  /** The mark on each face that has one. */
  marks?: Readonly<Record<string, Mark | undefined>> | undefined;
  /** The owner's seat and the seats in turn order, which say where a called tile lies. */
  seat?: string | undefined;
  seats?: readonly string[] | undefined;
  /** False for games that turn no tile of a meld. */
  sidewaysCalls?: boolean | undefined;
}

export type Table = Pick<HandData, "marks" | "seat" | "seats" | "sidewaysCalls">;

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
  const back = { tile: BACK, hides: common };
  return [back, ...place([...odd, ...tiles.filter((tile) => tile === common).slice(2)], table), { ...back }];
}

export function placeMeld(meld: MeldData, table: Table): Placed[] {
  if (meld.kind === "concealed-kong") return placeConcealedKong(meld.tiles, table);
  const placed = place(meld.tiles, table);
  if (table.sidewaysCalls === false) return placed;
  const turned = meld.kind === "added-kong" ? 2 : 1;
  const first = calledPlace(meld, placed.length - turned + 1, table);
  return placed.map((tile, index) => ({ ...tile, sideways: index >= first && index < first + turned }));
}

/** Lights the first place where a group lies together, or else the first copy of each of its tiles. */
function light(row: Placed[], group: readonly string[]): void {
  const fits = (placed: Placed | undefined, tile: string): boolean =>
    !placed?.lit && (placed?.hides ?? placed?.tile) === tile;
  const start = row.findIndex((_, at) => group.every((tile, step) => fits(row[at + step], tile)));
  for (const tile of group) {
    const found = row.slice(Math.max(0, start)).find((placed) => fits(placed, tile));
    if (found) found.lit = true;
  }
}

/** The hand from left to right, in the groups that stand apart. */
export function layOut(hand: HandData): Placed[][] {
  const tiles = place(hand.tiles, hand).map((placed, at) =>
    at === hand.turned ? { ...placed, sideways: true } : placed,
  );
  const melds = (hand.melds ?? []).map((meld) => placeMeld(meld, hand));
  const groups: Placed[][] = [];
  let last: Gap = { tiles: 0, melds: 0 };
  // The winning tile follows the last concealed one, whatever gaps come after that.
  for (const gap of (hand.gaps ?? []).filter((gap) => gap.tiles < tiles.length)) {
    groups.push(tiles.slice(last.tiles, gap.tiles), ...melds.slice(last.melds, gap.melds));
    last = gap;
  }
  const apart = [hand.drawn, hand.win].map((tile) => place(tile ? [tile] : [], hand));
  groups.push(tiles.slice(last.tiles), ...apart, ...melds.slice(last.melds), place(hand.setAside ?? [], hand));
  for (const group of hand.highlight ?? []) light(groups.flat(), group);
  return groups.filter((group) => group.length > 0);
}

/** The space between groups, in tile widths. */
export const GROUP_GAP = 0.3;

/** A hand's length in tile widths. */
export function spanOf(hand: HandData): number {
  const groups = layOut(hand);
  const tiles = groups.flat().reduce((sum, { sideways }) => sum + tileSize(sideways)[0], 0) / tileSize()[0];
  return tiles + Math.max(0, groups.length - 1) * GROUP_GAP;
}
