import { ruleset, type PresetId, type Ruleset } from "../../api/index.js";
import { withWinApart } from "../model/board.js";
import { fitTo, type Fitted } from "../model/fit.js";
import { rulesOf, type Input, type NamedRules } from "../model/input.js";
import { verdictOn, type Verdict } from "../model/verdict.js";

/** A hand under one set of rules. */
export interface Entry extends Fitted {
  /** Given for house rules. A preset goes by its own name. */
  name: string | undefined;
  ruleset: Ruleset;
  verdict: Verdict;
}

/** A preset takes those of the input's options that it has; named rules bring their own. */
export function entryFor(input: Input, rules: PresetId | NamedRules): Entry {
  const named = typeof rules === "object" ? rules : undefined;
  const whole = withWinApart(input);
  const fitted = named ? fitTo(whole, named.rules, named.options ?? {}) : fitTo(whole, rules as PresetId);
  return { ...fitted, name: named?.name, ruleset: ruleset(rulesOf(fitted.input)), verdict: verdictOn(fitted.input) };
}

/** Whether the tiles are a hand under these rules: a full one, or one that waits for its last tile. */
export const holds = ({ error, wanted }: Verdict): boolean => !error && wanted <= 1;
