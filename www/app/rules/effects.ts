// Finds the options that change a hand's score, by scoring it under each of their other values.
import { score, type NoWin, type Win } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";
import type { HandState } from "../model/board.js";
import { fit } from "../model/fit.js";
import type { Rules } from "../model/input.js";
import { resultFor } from "../model/verdict.js";
import { choicesOf, withValue, type Option, type Value } from "./options.js";

export interface Effect {
  value: Value;
  result: Win | NoWin;
}

const whoPays = (result: Win | NoWin): string => (result.win ? JSON.stringify(result.changes) : "");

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
export function effectsOf(
  { draft, input, leftOut, rulesContext }: HandState,
  option: Option,
  now: Win | NoWin,
): Effect[] {
  if (option.stage !== "score") return [];
  const choices = choicesOf(option);
  const rulesWith = (value: Value): Rules => withValue(rulesContext.rules, option.id, value);
  const applied = (value: Value): Win | NoWin | undefined => ifPossible(() => resultFor(fit(draft, rulesWith(value))));
  // Fitting the draft is slow, and hundreds of values are tried. Only a choice that may read more of the draft needs
  // it.
  const mayReadMore = choices !== undefined && leftOut.length > 0;
  const alike = (value: Value): boolean => {
    const result =
      (mayReadMore ? undefined : ifPossible(() => score({ ...input, ...rulesWith(value) }))) ?? applied(value);
    return result !== undefined && whoPays(result) === whoPays(now);
  };
  const { min = 0, max = 0, step = 1 } = option;
  const values = choices ?? [min, max].map((bound) => nearestUnlike(Number(option.value), bound, step, alike));
  return values.flatMap((value) => {
    const result = value === option.value || alike(value) ? undefined : applied(value);
    return result && whoPays(result) !== whoPays(now) ? [{ value, result }] : [];
  });
}
