// Finds the options that change a hand's score, by scoring it under each of their other values.
import { ruleset, score, type NoWin, type Win } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";
import { fitTo } from "../model/fit.js";
import { changed, type Input } from "../model/input.js";
import { choicesOf, withValue, type Option, type Value } from "./options.js";

export interface Effect {
  value: Value;
  result: Win | NoWin;
}

const whoPays = (result: Win | NoWin): string => (result.win ? JSON.stringify(result.changes) : "");

/** The score as the page would show it after the change; nothing if those rules or that hand cannot be. */
function scoreWith(input: Input, { id }: Option, value: Value): Win | NoWin | undefined {
  const rules = withValue(input, id, value);
  const fitted = (): Win | NoWin => score(fitTo(input, ruleset(rules).id, rules.options).input);
  return ifPossible(() => score(changed(input, rules))) ?? ifPossible(fitted);
}

/** The nearest number to `from`, on the way to `bound`, that is not `alike`; `bound` itself if there is none. */
function nearestUnlike(from: number, bound: number, step: number, alike: (value: number) => boolean): number {
  const at = (steps: number): number => from + Math.sign(bound - from) * steps * step;
  let [same, different] = [0, Math.floor(Math.abs(bound - from) / step)];
  if (different > 0 && !alike(at(1))) return at(1);
  if (alike(at(different))) return at(different);
  while (different - same > 1) {
    const middle = Math.floor((same + different) / 2);
    if (alike(at(middle))) same = middle;
    else different = middle;
  }
  return at(different);
}

/** The values of an option that give another score than `now`. Of a long range, the nearest below and above. */
export function effectsOf(input: Input, option: Option, now: Win | NoWin): Effect[] {
  const alike = (value: Value): boolean => {
    const result = scoreWith(input, option, value);
    return result !== undefined && whoPays(result) === whoPays(now);
  };
  const { min = 0, max = 0, step = 1 } = option;
  const values = choicesOf(option) ?? [min, max].map((bound) => nearestUnlike(Number(option.value), bound, step, alike));
  return values.flatMap((value) => {
    const result = value === option.value ? undefined : scoreWith(input, option, value);
    return result && whoPays(result) !== whoPays(now) ? [{ value, result }] : [];
  });
}
