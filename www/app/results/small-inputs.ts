import type { Position, Ruleset } from "../../api/index.js";
import type { Names } from "../ui/names.js";

/** The fields of a position that only one game has, such as where the wall was broken, in words. */
export function smallInputsIn(
  { inputs = [] }: Ruleset,
  position: Pick<Position, "rules">,
  names: Names,
): { name: string; value: string }[] {
  const given = new Map(Object.entries(position));
  return inputs.map(({ id, choices }) => ({
    name: names.field(id),
    value: names.field(String(given.get(id) ?? choices[0])),
  }));
}
