// Rule sets in the browser's storage: a list of `{ name, rules, options }`, under a key that has the format's version.
import { useEffect, useState } from "preact/hooks";
import { ruleset } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";
import { rulesOf, type NamedRules, type Rules } from "../model/input.js";
import { store, stored } from "../model/storage.js";

const KEY = "rule-sets";

export const LONGEST_NAME = 60;

export function sameRules(a: Rules, b: Rules): boolean {
  const text = ({ rules, options }: Rules): string => JSON.stringify([rules, Object.entries(options ?? {}).sort()]);
  return text(a) === text(b);
}

/** Any value as a rule set, if it has a name and the engine accepts its rules. */
export function asRuleSet(value: unknown): NamedRules | undefined {
  const { name, ...rules } = { ...(value as NamedRules) };
  return typeof name === "string" && ifPossible(() => ruleset(rulesOf(rules)))
    ? { name, ...rulesOf(rules) }
    : undefined;
}

function entries(): unknown[] {
  const kept = stored(KEY) ?? [];
  return Array.isArray(kept) ? kept : [kept];
}

export function readSaved(): { sets: NamedRules[]; unreadable: number } {
  const all = entries();
  const sets = all.flatMap((entry) => asRuleSet(entry) ?? []);
  return { sets, unreadable: all.length - sets.length };
}

/** The rule set of that name, read afresh from storage, since another tab may have changed it. */
export const savedAs = (name: string): NamedRules | undefined => readSaved().sets.find((set) => set.name === name);

export type Saved = ReturnType<typeof readSaved> & { reread: () => void };

/** The saved rule sets, following other tabs. The browser tells a tab nothing of its own writes: `reread` after one. */
export function useSaved(): Saved {
  const [saved, setSaved] = useState(readSaved);
  const reread = (): void => setSaved(readSaved());
  useEffect(() => {
    reread();
    addEventListener("storage", reread);
    return () => removeEventListener("storage", reread);
  }, []);
  return { ...saved, reread };
}

/** Saves a rule set, in place of any with its name. False if the browser refuses. */
export function save(set: NamedRules): boolean {
  const all = entries();
  const at = all.findIndex((entry) => asRuleSet(entry)?.name === set.name);
  return store(KEY, at < 0 ? [...all, set] : all.with(at, set));
}

/** Entries that cannot be read stay, since a newer version may have written them. */
export const forget = (name: string): boolean =>
  store(
    KEY,
    entries().filter((entry) => asRuleSet(entry)?.name !== name),
  );
