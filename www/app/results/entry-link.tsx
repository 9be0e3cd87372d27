// Links the lines of a score to their entries in the guide.
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { LineId, Ruleset } from "../../api/index.js";
import type { Rules } from "../model/input.js";
import { patternsOf } from "../model/patterns.js";
import { useNames } from "../ui/names.js";

export interface GuideAddress {
  rules: Rules;
  /** The address of the guide to those rules, or of one entry in it. */
  link: (entry?: LineId) => string | undefined;
}

/** Where the guide is. An embed with no site behind it has none. */
export const GuideContext = createContext<GuideAddress | undefined>(undefined);

/** A line's name. One that only a count can have, and no hand, has no entry to link to. */
export function LineLink({ ruleset, id }: { ruleset: Ruleset; id: LineId }): VNode {
  const name = useNames(ruleset).line(id);
  const guide = useContext(GuideContext);
  const hasEntry = guide?.rules.rules === ruleset.id && patternsOf(guide.rules).some((pattern) => pattern.id === id);
  const href = hasEntry ? guide.link(id) : undefined;
  return href ? (
    <a class="entry-link" href={href}>
      {name}
    </a>
  ) : (
    <>{name}</>
  );
}
