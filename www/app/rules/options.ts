import { ruleset, type OptionId, type Ruleset } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";
import type { Rules } from "../model/input.js";

export type Option = Ruleset["options"][number];

export type Value = Option["value"];

/** A range with no more values than this is offered as a list of them. */
const SHORT_RANGE = 5;

/** Every value of an option, or nothing where a number has to be typed. */
export function choicesOf({ choices, min = 0, max = 0, step = 1 }: Option): Value[] | undefined {
  const length = Math.floor((max - min) / step) + 1;
  return choices ?? (length <= SHORT_RANGE ? Array.from({ length }, (_, index) => min + index * step) : undefined);
}

export const isChanged = ({ options }: Rules, id: OptionId): boolean => Object.hasOwn(options ?? {}, id);

export function withoutOption({ rules, options }: Rules, id: OptionId): Rules {
  return { rules, options: Object.fromEntries(Object.entries(options ?? {}).filter(([other]) => other !== id)) };
}

export const withValue = ({ rules, options }: Rules, id: OptionId, value: Value): Rules => ({
  rules,
  options: { ...options, [id]: value },
});

const valueUnder = (rules: Rules, id: OptionId): Value | undefined =>
  ifPossible(() => ruleset(rules))?.options.find((option) => option.id === id)?.value;

/** What an option would be if left alone. One option can move the defaults of others. */
export const usualValue = (rules: Rules, id: OptionId): Value | undefined =>
  valueUnder(withoutOption(rules, id), id) ?? valueUnder({ rules: rules.rules }, id);

/** The rules with one option set. A value that it would have anyway is no change. */
export function withOption(rules: Rules, id: OptionId, value: Value): Rules {
  const without = withoutOption(rules, id);
  return valueUnder(without, id) === value ? without : withValue(rules, id, value);
}
