import type { PresetId, ScoreInput, Seat } from "../../api/index.js";

/** An input of `score` that may be unfinished or impossible. */
export type Input = ScoreInput;

export type Rules = Pick<Input, "rules" | "options">;

/** The rules that a first-time visitor sees, and that a figure is scored under if it names none. */
export const DEFAULT_PRESET: PresetId = "tenhou";

/** Rules that a player has given a name. */
export type NamedRules = Rules & { name: string };

export type OpponentInput = NonNullable<NonNullable<Input["others"]>[Seat]>;

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

export function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as Fields;
}

/** The input with some fields changed. An empty field is left out. */
export function changed(input: Input, changes: Partial<Input>): Input {
  const merged = { ...input, ...changes };
  return { ...withoutEmpty(merged), hand: merged.hand };
}

export const rulesOf = ({ rules, options }: Rules): Rules => (isEmpty(options) ? { rules } : { rules, options });

export const seatOf = ({ seat }: Pick<Input, "seat">): Seat => seat ?? "south";
