// What a tap on the picker does.
import { inspect, type KindInfo, type Meld, type MeldKind } from "../../api/index.js";
import { ifPossible } from "./attempt.js";
import { isFlower, type Board } from "./board.js";
import { changed, type Input } from "./input.js";
import { editMelds, editTiles, HAND, read, SET_ASIDE, WIN, withoutTiles, type Slot } from "./slots.js";

/** What a tap on the picker adds: one tile, or a meld of some kind. */
export type Mode = "tile" | MeldKind;

/** The input after a tap on each tile that can be picked. */
export type Picks = Map<string, () => Input>;

/** The melds that a tap may mean. The first starts at the tapped tile if one does, and has no red five or wild unasked. */
function plainestFirst(kinds: KindInfo[], { tile, melds }: KindInfo, mode: Mode): Meld[] {
  const special = (face: string): boolean => face !== tile && (face.startsWith("0") || kinds.some((kind) => kind.tile === face && (kind.wild || kind.standsFor)));
  const rank = (face = ""): string => face.replace("0", "5");
  const cost = ({ tiles }: Meld): number => (rank(tiles[0]) === rank(tile) ? 0 : 10) + tiles.filter(special).length;
  return melds.filter(({ kind }) => kind === mode).sort((a, b) => cost(a) - cost(b));
}

const withMeld = (input: Input, slot: Slot, { text }: Meld): Input => editMelds(input, slot, (melds) => [...melds, text]);

/** The hand with a meld laid down from its own concealed tiles, if it holds most of them. */
function laidDown(input: Input, meld: Meld): Input | undefined {
  const held = read(input, HAND).tiles;
  const rest = withoutTiles(held, meld.tiles);
  if (held.length - rest.length < meld.tiles.length - 1) return undefined;
  const next = withMeld(editTiles(input, HAND, () => rest), HAND, meld);
  return (ifPossible(() => inspect(next))?.wanted ?? -1) >= (input.win ? 0 : 1) ? next : undefined;
}

/** A meld is made of new tiles where there are room and copies for it, and otherwise of those in the hand. */
function meldPicks({ input, kinds, wanted }: Board, target: Slot, mode: Mode): Picks {
  const room = target.seat !== undefined || wanted >= (input.win ? 3 : 4);
  const picks: Picks = new Map();
  const freed = target.seat ? [] : (ifPossible(() => inspect(editTiles(input, HAND, () => [])))?.kinds ?? []);
  for (const [index, kind] of kinds.entries()) {
    const [fresh] = room ? plainestFirst(kinds, kind, mode) : [];
    const held = !fresh && freed[index] ? plainestFirst(kinds, freed[index], mode).map((meld) => laidDown(input, meld)).filter((next) => next !== undefined) : [];
    // Of several, the one that brings in fewest new tiles leaves the shortest hand.
    const [best] = held.sort((a, b) => read(a, HAND).tiles.length - read(b, HAND).tiles.length);
    if (fresh) picks.set(kind.tile, () => withMeld(input, target, fresh));
    else if (best) picks.set(kind.tile, () => best);
  }
  return picks;
}

/** The last tile of a hand is its winning tile, and one more takes that tile's place. */
function slotTaking({ input, wanted }: Board, target: Slot, kind: KindInfo): Slot | undefined {
  if (target.field === "hand") {
    if (!kind.inHand) return isFlower(kind) ? SET_ASIDE : undefined;
    if (wanted > (input.win ? 0 : 1)) return HAND;
    return wanted > 0 || input.win ? WIN : undefined;
  }
  const allowed = target.field === "setAside" ? kind.setAside : target.field === "indicators" ? kind.indicator : kind.inHand;
  return allowed ? target : undefined;
}

export function picksOn(board: Board, target: Slot, mode: Mode): Picks {
  if (mode !== "tile") return meldPicks(board, target, mode);
  const { input, kinds } = board;
  const picks: Picks = new Map();
  for (const kind of kinds) {
    const { tile, left } = kind;
    const slot = left > 0 ? slotTaking(board, target, kind) : undefined;
    if (slot) picks.set(tile, () => (slot.field === "win" ? changed(input, { win: tile }) : editTiles(input, slot, (tiles) => [...tiles, tile])));
  }
  return picks;
}
