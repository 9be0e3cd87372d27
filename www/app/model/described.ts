import { ruleset, type Ruleset } from "../../api/index.js";
import { rulesOf, type Rules } from "./input.js";

let last: { key: string; described: Ruleset } | undefined;

/** `ruleset`, which lists every option and so is worth keeping while the rules stay the same. */
export function described(rules: Rules): Ruleset {
  const key = JSON.stringify(rulesOf(rules));
  if (last?.key !== key) last = { key, described: ruleset(rulesOf(rules)) };
  return last.described;
}
