// A hand under no rules. It needs nothing of the engine but its reader, so the light script draws it too.
import { refuse } from "../api/settings.js";
import type { Placed } from "./art.js";
import { readAsWritten, type Row } from "./as-written.js";
import { layOut, type HandData } from "./layout.js";

export interface PlainFields {
  hand: string;
  win?: string | undefined;
  drawn?: string | undefined;
  setAside?: string | undefined;
  highlight?: string | undefined;
  gaps?: boolean | undefined;
}

/** Reads the notation of one field, and throws for what is none. */
export type FieldReader = (text: string, field: string) => Row;

export function looseTiles(text: string | undefined, field: string, read: FieldReader): readonly string[] {
  const { tiles, melds } = read(text ?? "", field);
  if (melds.length > 0) refuse("unexpected-meld", field, {}, "expected tiles, but got a meld");
  return tiles;
}

function oneTile(text: string | undefined, field: string, read: FieldReader): string | undefined {
  const [tile, ...more] = looseTiles(text, field, read);
  const count = String(more.length + 1);
  if (more.length > 0) refuse("expected-one-tile", field, { count }, `expected one tile, but got ${count}`);
  return tile;
}

const faceOf = ({ tile, hides }: Placed): string => hides ?? tile;

/** Each group between spaces is looked for by itself. */
function groupsIn(highlight: string, read: FieldReader): string[][] {
  const row = readAsWritten(highlight, (text) => read(text, "highlight"), true);
  return layOut(row).map((group) => group.map(faceOf));
}

/** The tiles stay in the order written. `faceUp` is the hand's text without its face-down tiles. */
export function plainHand(fields: PlainFields, read: FieldReader): HandData & { faceUp: string } {
  return {
    ...readAsWritten(fields.hand, (text) => read(text, "hand"), fields.gaps),
    win: oneTile(fields.win, "win", read),
    drawn: oneTile(fields.drawn, "drawn", read),
    setAside: looseTiles(fields.setAside, "setAside", read),
    highlight: fields.highlight ? groupsIn(fields.highlight, read) : undefined,
  };
}

/** The first tile that is to be highlighted, but that the hand has no copy left of. */
export function unlitTile(hand: HandData): string | undefined {
  const lit = layOut(hand)
    .flat()
    .filter((placed) => placed.lit)
    .map(faceOf);
  const copies = (tiles: readonly string[], tile: string): number => tiles.filter((other) => other === tile).length;
  return hand.highlight?.flat().find((tile, _, wanted) => copies(wanted, tile) > copies(lit, tile));
}
