import type { ScoreInput, Seat } from "../../api/index.js";

/** A hand in the making: an input of `score` that may be unfinished or impossible. */
export type Input = ScoreInput;

export type Rules = Pick<Input, "rules" | "options">;

/** Rules that a player has given a name. */
export type NamedRules = Rules & { name: string };

export type Other = NonNullable<NonNullable<Input["others"]>[Seat]>;

/** Reports a new input. With `replace` it amends the last step instead of adding one. */
export type Change = (input: Input, how?: { replace?: boolean }) => void;

const isEmpty = (value: unknown): boolean => value === undefined || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as Fields;
}

/** The input with some fields changed. An empty field is left out, so that one position has one link. */
export function changed(input: Input, changes: Partial<Input>): Input {
  const merged = { ...input, ...changes };
  return { ...withoutEmpty(merged), hand: merged.hand };
}

export function changedOther(input: Input, seat: Seat, changes: Partial<Other>): Input {
  return changed(input, { others: withoutEmpty({ ...input.others, [seat]: withoutEmpty({ ...input.others?.[seat], ...changes }) }) });
}

export const rulesOf = ({ rules, options }: Rules): Rules => (options ? { rules, options } : { rules });

export const emptyInput = (rules: Rules): Input => ({ ...rulesOf(rules), hand: "", by: "ron" });

export const seatOf = ({ seat }: Pick<Input, "seat">): Seat => seat ?? "south";

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
