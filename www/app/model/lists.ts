export const without = <Item>(items: readonly Item[], index: number): Item[] => items.filter((_, at) => at !== index);

/** `items` with one copy removed for each item of `taken`. */
export const withoutEach = <Item>(items: readonly Item[], taken: readonly Item[]): Item[] =>
  taken.reduce<Item[]>((rest, item) => without(rest, rest.indexOf(item)), [...items]);

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
