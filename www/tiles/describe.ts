import { tileWords } from "../locales/page/tile-words.js";
import { faceName } from "../locales/tile-names.js";
import type { Mark } from "./art.js";
import type { HandData, MeldData, Table } from "./layout.js";

/** A tile's spoken name, such as "red 5 circles (dora)". */
export function tileName(tile: string, lang?: string, mark?: Mark): string {
  const words = tileWords(lang);
  return faceName(tile, lang) + (mark ? ` (${words.marks[mark]})` : "");
}

export function describeTiles(tiles: readonly string[], lang?: string, { marks }: Table = {}): string {
  return tiles.map((tile) => tileName(tile, lang, marks?.[tile])).join(tileWords(lang).comma);
}

export function describeMeld({ kind, tiles }: MeldData, lang?: string, table?: Table): string {
  const words = tileWords(lang);
  return (words.melds[kind] ?? kind) + words.colon + (describeTiles(tiles, lang, table) || words.back);
}

/** The whole hand in words, for alt text and screen readers. */
export function describeHand(hand: HandData, lang?: string): string {
  const words = tileWords(lang);
  const part = (label: string, tiles: readonly string[] = []): string =>
    tiles.length > 0 ? label + words.colon + describeTiles(tiles, lang, hand) : "";
  return [
    describeTiles(hand.tiles, lang, hand),
    part(words.drawn, hand.drawn ? [hand.drawn] : []),
    part(words.win, hand.win ? [hand.win] : []),
    ...(hand.melds ?? []).map((meld) => describeMeld(meld, lang, hand)),
    part(words.setAside, hand.setAside),
    part(words.highlight, hand.highlight?.flat()),
    part(words.turned, hand.turned === undefined ? [] : hand.tiles.slice(hand.turned, hand.turned + 1)),
  ]
    .filter(Boolean)
    .join(words.stop);
}
