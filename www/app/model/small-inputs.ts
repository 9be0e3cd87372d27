// The fields of a position that only one game has, such as where the wall was broken.
import { rulesets, type OptionValue } from "../../api/index.js";

export type SmallInputs = Record<string, OptionValue>;

let ids: string[] | undefined;

/** Those of every game, since a draft belongs to none. */
export const smallInputIds = (): string[] =>
  (ids ??= rulesets().flatMap(({ inputs = [] }) => inputs.map(({ id }) => id)));

export const smallInputsOf = (position: object): SmallInputs =>
  Object.fromEntries(Object.entries(position).filter(([id]) => smallInputIds().includes(id)));
