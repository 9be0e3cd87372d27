/** A name without its hyphens and its plural. */
const spelling = (name: string): string => name.replace(/[-_ ]|s$/g, "");

const pairsIn = (name: string): string[] => [...` ${name}`].map((letter, at) => letter + (name[at] ?? " "));

/** From 0 to 1: the share of their pairs of letters that two names have in common, unless only the order differs. */
export function likeness(one: string, other: string): number {
  const [a, b] = [spelling(one), spelling(other)];
  if ([...a].sort().join() === [...b].sort().join()) return a === b ? 1 : a.length > 4 ? 0.7 : 0.6;
  const [ours, theirs] = [pairsIn(a), pairsIn(b)];
  return (2 * ours.filter((pair) => theirs.includes(pair)).length) / (ours.length + theirs.length);
}

/** The first of the names that are most like the one written. */
export const nearest = (written: string, names: readonly string[]): { name: string; likeness: number } =>
  names
    .map((name) => ({ name, likeness: likeness(written, name) }))
    .reduce((best, next) => (next.likeness > best.likeness ? next : best));
