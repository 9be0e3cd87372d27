// Values that were entered for options but are not in force: one that clashes with another option waits until it fits.
import { useState } from "preact/hooks";
import { MahjongError, ruleset, type ErrorCode, type OptionId } from "../../api/index.js";
import { attempt } from "../model/attempt.js";
import type { Rules } from "../model/input.js";
import { withOption, withValue, type Value } from "./options.js";
import { sameRules } from "./saved.js";

/** The refusals that a change to another option can lift. */
const CLASHES: ErrorCode[] = ["caps-out-of-order"];

interface Entry {
  id: OptionId;
  value: Value;
}

export interface Unapplied extends Entry {
  error: MahjongError;
  /** Whether it only clashes. Otherwise no rules would take it. */
  waiting: boolean;
}

const withAll = (rules: Rules, entries: Entry[]): Rules =>
  entries.reduce((next, { id, value }) => withValue(next, id, value), rules);

function refusalOf(rules: Rules, entries: Entry[]): MahjongError | undefined {
  const answer = attempt(() => ruleset(withAll(rules, entries)));
  return answer instanceof MahjongError ? answer : undefined;
}

const isClash = ({ code }: MahjongError): boolean => CLASHES.includes(code);

const subsetsOf = (entries: Entry[]): Entry[][] =>
  entries.reduce<Entry[][]>((subsets, entry) => [...subsets.map((subset) => [...subset, entry]), ...subsets], [[]]);

/** Applies as many entries as fit together. */
function settle(rules: Rules, entries: Entry[]): { rules: Rules; left: Unapplied[] } {
  const possible = entries.filter((entry) => {
    const error = refusalOf(rules, [entry]);
    return !error || isClash(error);
  });
  const fitting =
    subsetsOf(possible)
      .sort((a, b) => b.length - a.length)
      .find((subset) => !refusalOf(rules, subset)) ?? [];
  // Only once all are in can the engine say which of them are no change.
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

/** Takes entries for `rules`, and reports the rules that they lead to. Those left over do not follow to other rules. */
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
