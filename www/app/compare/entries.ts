import type { PresetId } from "../../api/index.js";
import type { Draft } from "../model/draft.js";
import { fit, fitOptions, type Fitted } from "../model/fit.js";
import type { NamedRules, Rules } from "../model/input.js";
import { verdictOn, type Verdict } from "../model/verdict.js";

/** A hand under one set of rules. */
export interface Entry extends Fitted {
  /** Given for house rules. A preset goes by its own name. */
  name: string | undefined;
  verdict: Verdict;
  /** Small print under the name. */
  note?: string | undefined;
}

/** A preset takes those of `options` that it has; named rules bring their own. */
export function entryFor(draft: Draft, given: PresetId | NamedRules, options?: Rules["options"]): Entry {
  const named = typeof given === "object" ? given : undefined;
  const rules = named ?? fitOptions(given as PresetId, options);
  const fitted = fit(draft, rules);
  const count = named ? 0 : Object.keys(options ?? {}).length - Object.keys(rules.options ?? {}).length;
  const leftOut = count > 0 ? [{ kind: "options" as const, count }, ...fitted.leftOut] : fitted.leftOut;
  return { ...fitted, leftOut, name: named?.name, verdict: verdictOn(fitted) };
}

/** Whether the tiles are a hand under these rules: a full one, or one that waits for its last tile. */
export const holds = ({ error, wanted }: Verdict): boolean => !error && wanted <= 1;
