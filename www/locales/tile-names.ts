import { tileWords } from "./page/tile-words.js";

/** The name of a tile's face, such as "red 5 circles". */
export function faceName(tile: string, lang?: string): string {
  const words = tileWords(lang);
  const rank = Number(tile[0]);
  const suit = tile[1];
  if (suit === "z") return words.honours[rank - 1] ?? words.back;
  if (suit === "f") return words.flowers[rank - 1] ?? words.back;
  if (suit !== "m" && suit !== "p" && suit !== "s") return words.back;
  return (rank === 0 ? words.red : "") + (words.ranks[(rank || 5) - 1] ?? "") + words.suits[suit];
}

/** The names of several faces, as a list. */
export const faceNames = (tiles: readonly string[], lang?: string): string =>
  tiles.map((tile) => faceName(tile, lang)).join(tileWords(lang).comma);
