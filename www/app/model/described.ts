import { ruleset, rulesets, type Ruleset } from "../../api/index.js";
import { rulesOf, type Rules } from "./input.js";

let last: { key: string; described: Ruleset } | undefined;

/** `ruleset()`, cached, because it lists every option and is slow to ask again. */
export function described(rules: Rules): Ruleset {
  const key = JSON.stringify(rulesOf(rules));
  if (last?.key !== key) last = { key, described: ruleset(rulesOf(rules)) };
  return last.described;
}

let presets: Ruleset[] | undefined;

/** `rulesets()`, cached likewise. */
export const allPresets = (): Ruleset[] => (presets ??= rulesets());
