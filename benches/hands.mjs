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

export const shuffled = (items, dice) =>
  items
    .map((item) => [dice(2 ** 30), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);

export const isRun = ([first, second]) => first !== second;

const fits = (tiles) => tiles.every((tile) => tiles.filter((other) => other === tile).length <= 4);

function anySet(dice) {
  const [low, triplet] = [9 * dice(3) + dice(7), dice(34)];
  return dice(4) > 0 ? [low, low + 1, low + 2] : [triplet, triplet, triplet];
}

/** Half the hands are closed, and the rest have one call or two. */
const anyCalls = (dice) => [0, 0, 1, 2][dice(4)];

/** A hand of `size` tiles: some melds, and the rest off a shuffled wall. A seat is a number from 0 (east). */
export function handInPlay(size, dice) {
  const melds = Array.from({ length: anyCalls(dice) }, () => anySet(dice));
  const wall = Array.from({ length: 136 }, (_, index) => index >> 2);
  const concealed = sorted(shuffled(wall, dice).slice(0, size - 3 * melds.length));
  return fits([...concealed, ...melds.flat()]) ? { concealed, melds, seat: dice(4) } : handInPlay(size, dice);
}

/**
 * Four sets and a pair, won by ron or tsumo from any seat, with one indicator. Not every library knows riichi, so a hand
 * that is not closed and self-drawn has a dragon triplet for its yaku.
 */
export function winningHand(dice) {
  const [calls, isTsumo, pair, dragon] = [anyCalls(dice), dice(2) === 0, dice(34), 31 + dice(3)];
  const first = calls === 0 && isTsumo ? anySet(dice) : [dragon, dragon, dragon];
  const sets = [first, anySet(dice), anySet(dice), anySet(dice)];
  const indicator = 9 * dice(3) + dice(8);
  if (!fits([...sets.flat(), pair, pair, indicator])) return winningHand(dice);
  const melds = sets.splice(0, calls);
  const [win, ...waiting] = shuffled([...sets.flat(), pair, pair], dice);
  return { waiting: sorted(waiting), melds, win, isTsumo, seat: dice(4), indicator, dora: indicator + 1 };
}
