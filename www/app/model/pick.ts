// What a tap on the picker does, or why it does nothing.
import { inspect, score, type Bars, type ErrorCode, type KindInfo, type Meld, type MeldKind } from "../../api/index.js";
import { ifPossible } from "./attempt.js";
import { boardOf, type HandState } from "./board.js";
import {
  addTiles,
  editMelds,
  editTiles,
  HAND,
  roomIn,
  SET_ASIDE,
  unsettled,
  WIN,
  type Draft,
  type Place,
} from "./draft.js";
import { isFlower, pinned } from "./edits.js";
import { without } from "./lists.js";
import { inputOf } from "./written.js";

/** What a tap on the picker adds: one tile, or a meld of some kind. */
export type PickMode = "tile" | MeldKind;

/** Why a tile cannot be picked: the engine's error code, or what a meld lacks. */
export type Refusal = ErrorCode | "no-room" | "no-such-meld" | "no-copies-for-meld" | "no-room-for-meld";

/** For each tile, a function that gives the draft after a tap on it, or why the tap is refused. */
export type Picks = Map<string, (() => Draft) | Refusal>;

/** The melds that a tap may mean, likeliest first: starting at the tapped tile, and with no other red five or wild. */
function plainestFirst(kinds: KindInfo[], tile: string, mode: PickMode): Meld[] {
  const special = (face: string): boolean =>
    face !== tile &&
    (face.startsWith("0") || kinds.some((kind) => kind.tile === face && (kind.wild || kind.standsFor)));
  const rank = (face = ""): string => face.replace("0", "5");
  const cost = ({ tiles }: Meld): number => (rank(tiles[0]) === rank(tile) ? 0 : 10) + tiles.filter(special).length;
  return (kinds.find((kind) => kind.tile === tile)?.melds ?? [])
    .filter(({ kind }) => kind === mode)
    .sort((a, b) => cost(a) - cost(b));
}

const withMeld = (draft: Draft, place: Place, { kind, tiles }: Meld): Draft =>
  editMelds(draft, place, (melds) => [...melds, { kind, tiles }]);

/** The hand with a meld laid down from its own concealed tiles, if it holds all but one of them. */
function laidDown({ rulesContext }: HandState, draft: Draft, meld: Meld): Draft | undefined {
  const rest = meld.tiles.reduce(
    (held, tile) =>
      without(
        held,
        held.findIndex((entered) => rulesContext.face(entered) === tile),
      ),
    draft.hand,
  );
  const next = withMeld(
    editTiles(draft, HAND, () => rest),
    HAND,
    meld,
  );
  return draft.hand.length - rest.length >= meld.tiles.length - 1 && roomIn(next, rulesContext.ruleset.handSize) >= 0
    ? next
    : undefined;
}

/** What `inspect` says of each tile, with these fields of the draft replaced. */
const kindsWithout = ({ read, rulesContext }: HandState, hand: Partial<Draft>): KindInfo[] =>
  boardOf(inputOf({ ...read, ...hand }, rulesContext.rules)).kinds;

/** A meld is made of new tiles where there are room and copies for it, and otherwise of those in the hand. */
function meldPicks(handState: HandState, target: Place, mode: PickMode): Picks {
  const { draft, kinds, rulesContext, ruleset } = handState;
  const room = target.side !== undefined || roomIn(draft, ruleset.handSize) >= 3;
  // A winning tile that the player chose is taken only if nothing else will do.
  const sources = target.side
    ? []
    : [
        { from: draft, free: kindsWithout(handState, { hand: [], win: draft.win && handState.read.win }) },
        { from: unsettled(draft), free: kindsWithout(handState, { hand: [], win: undefined }) },
      ];
  const fromHand = (tile: string): Draft | undefined =>
    // Among several melds, prefer the one that adds the fewest new tiles, which leaves the shortest hand.
    sources.flatMap(({ from, free }) =>
      plainestFirst(free, tile, mode)
        .flatMap((meld) => laidDown(handState, from, meld) ?? [])
        .sort((a, b) => a.hand.length - b.hand.length),
    )[0];
  const pick = (tile: string): (() => Draft) | Refusal => {
    const [fresh] = plainestFirst(kinds, tile, mode);
    const next = room && fresh ? withMeld(draft, target, fresh) : fromHand(tile);
    if (next) return () => next;
    if (plainestFirst(rulesContext.kinds, tile, mode).length === 0) return "no-such-meld";
    return fresh ? "no-room-for-meld" : "no-copies-for-meld";
  };
  return new Map(kinds.map(({ tile }) => [tile, pick(tile)]));
}

/** Whether a hand may hold such a tile, but usually sets it aside. */
const isSpare = (kind: KindInfo | undefined): boolean => Boolean(kind?.dead && kind.setAside);

/** Adds a tile to a full hand. A tile that can be set aside makes room for it, or else it replaces the winning tile. */
function intoFullHand(handState: HandState, kind: KindInfo): Draft {
  const { draft, rulesContext, input } = handState;
  if (isSpare(kind)) return addTiles(draft, SET_ASIDE, kind.tile);
  const spare = draft.hand.findIndex((tile) => isSpare(rulesContext.kind(rulesContext.face(tile))));
  if (spare < 0 || ifPossible(() => score(input))?.win)
    return draft.win ? addTiles(draft, WIN, kind.tile) : editTiles(draft, HAND, (tiles) => tiles.with(-1, kind.tile));
  return editTiles(addTiles(draft, SET_ASIDE, ...draft.hand.slice(spare, spare + 1)), HAND, (tiles) => [
    ...without(tiles, spare),
    kind.tile,
  ]);
}

/** Whether a tile that no hand holds can still be won on, as a robbed flower is. */
const winsFromOutside = ({ rulesContext, input }: HandState, { tile, inHand }: KindInfo): boolean =>
  !inHand && Boolean(ifPossible(() => inspect({ ...rulesContext.rules, setAside: input.setAside, win: tile })));

function tilePick(handState: HandState, target: Place, kind: KindInfo): (() => Draft) | Refusal {
  const { draft, ruleset } = handState;
  const place = target.field === "hand" && isFlower(kind) ? SET_ASIDE : target;
  const bar = kind.barred[(place.field === "win" ? "hand" : place.field) as keyof Bars];
  if (bar && !(place.field === "win" && winsFromOutside(handState, kind))) return bar;
  if (place.field === "win") return () => addTiles(pinned(handState), WIN, kind.tile);
  const room = place.field === "hand" ? roomIn(draft, ruleset.handSize) : Infinity;
  if (room > 0) return () => addTiles(draft, place, kind.tile);
  return room === 0 && !draft.called ? () => intoFullHand(handState, kind) : "no-room";
}

export function picksOn(handState: HandState, target: Place, mode: PickMode): Picks {
  return mode === "tile"
    ? new Map(handState.kinds.map((kind) => [kind.tile, tilePick(handState, target, kind)]))
    : meldPicks(handState, target, mode);
}

export const takesAny = (picks: Picks): boolean => [...picks.values()].some((pick) => typeof pick === "function");
