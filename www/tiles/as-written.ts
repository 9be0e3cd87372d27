// A teaching figure's spaces and face-down tiles. The engine's reader does all the reading: a mark lies between two
// tiles if the text before it is a hand, and the size of that hand says where.
import { BACK } from "./art.js";
import type { Gap, MeldData } from "./layout.js";

export interface Row {
  tiles: readonly string[];
  melds: readonly MeldData[];
}

/** Reads notation, and throws for what is none. */
export type Reader = (text: string) => Row;

export interface WrittenRow extends Row {
  gaps: Gap[];
  /** The text with a space for each face-down tile. */
  faceUp: string;
}

/** The reader refuses a longer text, so there is no use in searching further. */
const SEARCHED = 1000;
const FACE_DOWN = /[xXｘＸ\u{1f02b}]/gu;
const BREAKS = /\s+|[)\]）］】〕]/g;

function sizeOf(text: string, read: Reader): Gap | undefined {
  try {
    const { tiles, melds } = read(text);
    return { tiles: tiles.length, melds: melds.length };
  } catch {
    return undefined;
  }
}

/** `keepGaps` asks where the spaces are, and for each meld to stay where it was written. */
export function readAsWritten(text: string, read: Reader, keepGaps = false): WrittenRow {
  const searched = text.slice(0, SEARCHED);
  const backs: { offset: number; after: number }[] = [];
  let faceUp = text;
  for (const { index, 0: mark } of searched.matchAll(FACE_DOWN)) {
    const before = sizeOf(faceUp.slice(0, index), read);
    if (!before) continue;
    backs.push({ offset: index, after: before.tiles });
    faceUp = faceUp.slice(0, index) + " ".repeat(mark.length) + faceUp.slice(index + mark.length);
  }
  const row = read(faceUp);
  const tiles = [...row.tiles];
  backs.forEach(({ after }, earlier) => tiles.splice(after + earlier, 0, BACK));

  const gapAt = (offset: number): Gap[] => {
    let before = sizeOf(faceUp.slice(0, offset), read);
    // Bare digits have a suit only beside kanji, which may come after them.
    const after = before ? undefined : sizeOf(faceUp.slice(offset), read);
    if (after) before = { tiles: row.tiles.length - after.tiles, melds: row.melds.length - after.melds };
    const hidden = backs.filter((back) => back.offset < offset).length;
    return before ? [{ ...before, tiles: before.tiles + hidden }] : [];
  };
  const breaks = keepGaps ? [...searched.matchAll(BREAKS)] : [];
  return { tiles, melds: row.melds, faceUp, gaps: breaks.flatMap(({ index, 0: mark }) => gapAt(index + mark.length)) };
}
