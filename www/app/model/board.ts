import { inspect, ruleset, type Inspection, type Meld, type Ruleset } from "../../api/index.js";
import { tableOf } from "../../tiles/hand-data.js";
import type { Table } from "../../tiles/layout.js";
import { ifPossible } from "./attempt.js";
import { changed, rulesOf, type Input } from "./input.js";
import { editMelds, editTiles, HAND, read, WIN, winOn, type Slot } from "./slots.js";

export type KindFacts = Inspection["kinds"][number];

/** What a tap on the picker adds: one tile, or a meld of some kind. */
export type Mode = "tile" | Meld["kind"];

/** An input, with all that the engine says about how it may be drawn and continued. */
export interface Board {
  input: Input;
  ruleset: Ruleset;
  kinds: KindFacts[];
  wanted: number;
  table: Table;
}

/** An impossible position still gets a board, from as much of it as is possible, so that it can be mended. */
export function boardOf(input: Input): Board {
  const rules = rulesOf(input);
  const seen = ifPossible(() => inspect(input)) ?? ifPossible(() => inspect({ ...rules, hand: input.hand, win: input.win, seat: input.seat }));
  const { kinds } = seen ?? inspect({ ...rules, hand: "" });
  const described = ruleset(rules);
  return { input, ruleset: described, kinds, wanted: seen?.wanted ?? 0, table: tableOf(described, kinds, input.seat) };
}

/** Sorting loses which tile came last, so the last tile of a full hand is moved to `win` first. */
export function withWinApart(input: Input): Input {
  const full = !input.win && ifPossible(() => inspect({ ...rulesOf(input), hand: input.hand, seat: input.seat }))?.wanted === 0;
  return full ? winOn(input, read(input, HAND).tiles.length - 1) : input;
}

/** The meld that a tap means: it starts at the tapped tile if one does, and has no red five or wild unasked. */
function plainestMeld({ kinds }: Board, { tile, melds }: KindFacts, mode: Mode): Meld | undefined {
  const special = (face: string): boolean => face !== tile && (face.startsWith("0") || kinds.some((kind) => kind.tile === face && (kind.wild || kind.standsFor)));
  const rank = (face = ""): string => face.replace("0", "5");
  const cost = ({ tiles }: Meld): number => (rank(tiles[0]) === rank(tile) ? 0 : 10) + tiles.filter(special).length;
  return melds.filter(({ kind }) => kind === mode).sort((a, b) => cost(a) - cost(b))[0];
}

function slotTaking({ input, wanted }: Board, target: Slot, kind: KindFacts): Slot | undefined {
  if (target.field === "hand") {
    if (!kind.inHand) return kind.setAside ? { field: "setAside" } : undefined;
    if (wanted <= 0) return undefined;
    return wanted === 1 && !input.win ? WIN : HAND;
  }
  if (target.field === "win" && !input.win && wanted <= 0) return undefined;
  const allowed = target.field === "setAside" ? kind.setAside : target.field === "indicators" ? kind.indicator : kind.inHand;
  return allowed ? target : undefined;
}

/** What a tap on a tile of the picker would do, or nothing if that tile cannot be picked. */
export function pick(board: Board, target: Slot, mode: Mode, kind: KindFacts): (() => Input) | undefined {
  const { input, wanted } = board;
  if (mode !== "tile") {
    const meld = plainestMeld(board, kind, mode);
    const room = target.seat !== undefined || wanted >= (input.win ? 3 : 4);
    return meld && room ? () => editMelds(input, target, (melds) => [...melds, meld.text]) : undefined;
  }
  const slot = kind.left > 0 ? slotTaking(board, target, kind) : undefined;
  if (slot?.field === "win") return () => changed(input, { win: kind.tile });
  return slot && (() => editTiles(input, slot, (tiles) => [...tiles, kind.tile]));
}
