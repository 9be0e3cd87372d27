// Seeded hands for the benchmarks. A tile is a number from 0 (1m) to 33 (7z).

/** Mulberry32: `dice(n)` is a whole number below n. */
export function seeded(seed) {
  return (sides) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  };
}

export const rankOf = (tile) => (tile % 9) + 1;
export const suitOf = (tile) => "mpsz"[Math.floor(tile / 9)];
export const nameOf = (tile) => `${rankOf(tile)}${suitOf(tile)}`;
export const sorted = (tiles) => tiles.toSorted((a, b) => a - b);

/** Tiles in the usual notation, such as `123m11z`. */
export const textOf = (tiles) =>
  sorted(tiles)
    .map((tile, index, all) => (suitOf(all[index + 1]) === suitOf(tile) ? rankOf(tile) : nameOf(tile)))
    .join("");

/** The copies of each rank, suit by suit. */
export function countsOf(tiles) {
  const suits = [9, 9, 9, 7].map((ranks) => new Array(ranks).fill(0));
  for (const tile of tiles) suits[Math.floor(tile / 9)][tile % 9]++;
  return suits;
}

/** Fourteen tiles off a shuffled wall. */
export function dealtHand(dice) {
  const wall = Array.from({ length: 136 }, (_, index) => index >> 2);
  return sorted(Array.from({ length: 14 }, () => wall.splice(dice(wall.length), 1)[0]));
}

/** A closed, self-drawn hand of four sets and a pair, with one indicator: a win that every library accepts. */
export function winningHand(dice) {
  const pair = dice(34);
  const tiles = [pair, pair];
  for (let set = 0; set < 4; set++) {
    const [low, triplet] = [9 * dice(3) + dice(7), dice(34)];
    tiles.push(...(dice(4) > 0 ? [low, low + 1, low + 2] : [triplet, triplet, triplet]));
  }
  const indicator = 9 * dice(3) + dice(8);
  if (
    countsOf([...tiles, indicator])
      .flat()
      .some((copies) => copies > 4)
  )
    return winningHand(dice);
  const [win] = tiles.splice(dice(14), 1);
  return { waiting: sorted(tiles), win, indicator, dora: indicator + 1 };
}
