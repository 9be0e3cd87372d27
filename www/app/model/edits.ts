// Changes to the player's tiles. Each takes the hand's state, and returns the next draft.
import { parse, randomHand, type KindInfo } from "../../api/index.js";
import type { HandState } from "./board.js";
import {
  addTiles,
  editMelds,
  editTiles,
  HAND,
  samePlace,
  SET_ASIDE,
  settled,
  tilesAt,
  unsettled,
  WIN,
  type Draft,
  type DraftMeld,
  type Place,
} from "./draft.js";
import { fit } from "./fit.js";
import type { Input, Rules } from "./input.js";
import { without, withoutEach } from "./lists.js";
import type { FittedItem } from "./rules-context.js";
import { draftMeld, draftOf } from "./written.js";

/** Reports a new draft. With `replace` it amends the last step instead of adding one. */
export type Change = (draft: Draft, how?: { replace?: boolean }) => void;

/** Whether tiles of this kind must be set aside, as flowers are, and can never stay in a hand. */
export const isFlower = ({ inHand, setAside }: KindInfo): boolean => setAside && !inHand;

/** The draft with the winning tile that the player sees made explicit, so that it stays through a correction. */
export const pinned = ({ draft, ruleset }: HandState): Draft => settled(draft, ruleset.handSize);

/** The tiles of a place as they are laid out: a hand and what is set aside in order, the rest as entered. */
export function tilesShown({ rulesContext, read, input }: HandState, place: Place): FittedItem<string>[] {
  const tiles = rulesContext.tilesAt(place);
  if (place.field !== "hand" && !samePlace(place, SET_ASIDE)) return tiles;
  const sorted = parse((place.field === "hand" ? input.hand : input.setAside) ?? "").tiles;
  return tiles.slice(0, tilesAt(read, place).length).sort((a, b) => sorted.indexOf(a.item) - sorted.indexOf(b.item));
}

/** Removes a tile from a place. `at` is the tile's index in the draft. */
export function removeTile(handState: HandState, place: Place, at: number): Draft {
  const draft = place.field === "hand" || place.field === "win" ? pinned(handState) : handState.draft;
  return editTiles(draft, place, (tiles) => without(tiles, at));
}

export const removeMeld = (handState: HandState, place: Place, at: number): Draft =>
  editMelds(place.side ? handState.draft : pinned(handState), place, (melds) => without(melds, at));

/** Changes a meld's tiles, kind or supplier. Whatever `changes` leaves out stays as it was entered. */
export function changeMeld({ draft }: HandState, place: Place, at: number, changes: Partial<DraftMeld>): Draft {
  const supplier = changes.kind === "concealed-kong" ? { from: undefined } : {};
  return editMelds(draft, place, (melds) =>
    melds.map((meld, index) => (index === at ? { ...meld, ...changes, ...supplier } : meld)),
  );
}

/** Makes a concealed tile the winning one. The last winning tile joins the hand. */
export function winOn(handState: HandState, at: number): Draft {
  const draft = unsettled(pinned(handState));
  return addTiles(
    editTiles(draft, HAND, (tiles) => without(tiles, at)),
    WIN,
    ...draft.hand.slice(at, at + 1),
  );
}

/** The draft after a tile leaves the hand. Unless it is set `aside`, it goes wherever these rules put a discard. */
export function afterDiscard({ draft, rulesContext }: HandState, tile: string, aside = false): Draft {
  const held = unsettled(draft);
  const at = held.hand.findIndex((entered) => rulesContext.face(entered) === tile);
  const rest = editTiles(held, HAND, (tiles) => without(tiles, at));
  const goals: Place[] = aside ? [SET_ASIDE] : [{ field: "discards" }, SET_ASIDE];
  const place = goals.find((goal) => rulesContext.takes(goal, tile));
  return place ? addTiles(rest, place, tile) : rest;
}

/** The draft with a typed hand, whose flowers join those set aside unless they are there already. Throws `MahjongError`. */
export function withTypedHand({ draft, rulesContext }: HandState, text: string): Draft {
  const { tiles, melds } = parse(text);
  const flowers = tiles.filter((tile) => rulesContext.kinds.some((kind) => kind.tile === tile && isFlower(kind)));
  const typed = {
    ...editTiles(draft, HAND, () => withoutEach(tiles, flowers)),
    win: undefined,
    melds: melds.map((meld) => draftMeld(meld, rulesContext.seating)),
  };
  return addTiles(typed, SET_ASIDE, ...withoutEach(flowers, draft.setAside));
}

/** A position from a table, as a draft. Whatever the calculator does not read under those rules is dropped. */
export const draftFromTable = (input: Input): Draft => fit(draftOf(input), input).read;

export const randomDraft = (rules: Rules, seed: number): Draft => draftFromTable(randomHand({ ...rules, seed }));
