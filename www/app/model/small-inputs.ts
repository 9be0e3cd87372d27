// The fields of a position that only one game has, such as where the wall was broken.
import type { OptionValue } from "../../api/index.js";
import { allPresets } from "./described.js";

export type SmallInputs = Record<string, OptionValue>;

/** Those of every game, since a draft belongs to none. */
export const smallInputIds = (): string[] => allPresets().flatMap(({ inputs = [] }) => inputs.map(({ id }) => id));

export function smallInputsOf(position: object): SmallInputs {
  const ids = smallInputIds();
  return Object.fromEntries(Object.entries(position).filter(([id]) => ids.includes(id)));
}
