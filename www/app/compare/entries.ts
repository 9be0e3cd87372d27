import type { PresetId } from "../../api/index.js";
import type { Draft } from "../model/draft.js";
import { fit, fitOptions, type Fitted } from "../model/fit.js";
import type { NamedRules, Rules } from "../model/input.js";
import { verdictOn, type Verdict } from "../model/verdict.js";

/** A hand under one set of rules. */
export interface Entry extends Fitted {
  /** The name of a set of house rules. It is absent for a preset. */
  name: string | undefined;
  verdict: Verdict;
  /** Small print under the name. */
  note?: string | undefined;
}

/**
 * The draft under a preset, with those of `options` that the preset has, or under named rules with their own options.
 */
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
