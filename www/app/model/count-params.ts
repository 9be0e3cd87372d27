import type { PriceInput } from "../../api/index.js";

const bySeat = (field: string, values: object = {}): [string, unknown][] =>
  Object.entries(values).map(([who, value]) => [`${field}-${who}`, value]);

/** A count as the parameters of a form, which hold it flat. */
export function countParams({ fan, bare, fever, ...plain }: Partial<PriceInput>): Record<string, string> {
  const entries = [
    ...Object.entries({ ...plain, bare: bare?.join(" ") }),
    ...bySeat("fan", fan),
    ...bySeat("fever", { tsumo: fever?.tsumo, ...fever?.dealIns }),
  ];
  return Object.fromEntries(
    entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value as string}`]])),
  );
}
