// Values that were entered for options but are not in force: one that clashes with another option waits until it fits.
import { useState } from "preact/hooks";
import { MahjongError, ruleset, type ErrorCode, type OptionId } from "../../api/index.js";
import { attempt } from "../model/attempt.js";
import type { Rules } from "../model/input.js";
import { withOption, withValue, type Value } from "./options.js";
import { sameRules } from "./saved.js";

/** The refusals that a change to another option can lift. */
const CLASHES: ErrorCode[] = ["caps-out-of-order"];

interface OptionEntry {
  id: OptionId;
  value: Value;
}

export interface Unapplied extends OptionEntry {
  error: MahjongError;
  /** Whether the value only clashes with another option. If not, it is invalid under any rules. */
  waiting: boolean;
}

const withAll = (rules: Rules, entries: OptionEntry[]): Rules =>
  entries.reduce((next, { id, value }) => withValue(next, id, value), rules);

function refusalOf(rules: Rules, entries: OptionEntry[]): MahjongError | undefined {
  const answer = attempt(() => ruleset(withAll(rules, entries)));
  return answer instanceof MahjongError ? answer : undefined;
}

const isClash = ({ code }: MahjongError): boolean => CLASHES.includes(code);

const subsetsOf = (entries: OptionEntry[]): OptionEntry[][] =>
  entries.reduce<OptionEntry[][]>(
    (subsets, entry) => [...subsets.map((subset) => [...subset, entry]), ...subsets],
    [[]],
  );

/** Applies as many entries as fit together. */
function settle(rules: Rules, entries: OptionEntry[]): { rules: Rules; left: Unapplied[] } {
  const possible = entries.filter((entry) => {
    const error = refusalOf(rules, [entry]);
    return !error || isClash(error);
  });
  const fitting =
    subsetsOf(possible)
      .sort((a, b) => b.length - a.length)
      .find((subset) => !refusalOf(rules, subset)) ?? [];
  // One option can move another's default, so values that equal their default are dropped only after all are applied.
  const next = fitting.reduce((all, { id, value }) => withOption(all, id, value), withAll(rules, fitting));
  const left = entries
    .filter((entry) => !fitting.includes(entry))
    .flatMap((entry) => {
      const error = refusalOf(next, [entry]);
      return error ? [{ ...entry, error, waiting: isClash(error) }] : [];
    });
  return { rules: next, left };
}

export interface Entries {
  unapplied: Unapplied[];
  enter: (id: OptionId, value: Value) => void;
}

/**
 * Applies entered values to `rules`, and reports the result. Values still unapplied are forgotten when the rules
 * change.
 */
export function useEntries(rules: Rules, onChange: (rules: Rules) => void): Entries {
  const [last, setLast] = useState<ReturnType<typeof settle>>();
  const unapplied = last && sameRules(last.rules, rules) ? last.left : [];
  const enter = (id: OptionId, value: Value): void => {
    const settled = settle(rules, [...unapplied.filter((entry) => entry.id !== id), { id, value }]);
    setLast(settled);
    if (!sameRules(settled.rules, rules)) onChange(settled.rules);
  };
  return { unapplied, enter };
}
