// The list of patterns, searched and sorted under headings.
import type { Line, Ruleset } from "../../api/index.js";
import { amountText, unitName } from "../../locales/amounts.js";
import { isBookkeeping, lineExplanation, lineName } from "../../locales/lines.js";
import { GUIDE } from "../../locales/page/guide.js";
import { LANGUAGES, say, type Language } from "../../locales/page/phrases.js";
import type { PricedPattern } from "../model/patterns.js";
import { mentions } from "../model/words.js";

export interface Section {
  title: string;
  entries: PricedPattern[];
}

/** A unit with more entries than this is divided by their values. */
const LONGEST_SECTION = 16;
/** Neighbouring values share a heading until it has this many entries. */
const SHORTEST_SECTION = 4;

const valueOf = ({ earns: [{ value }] }: PricedPattern): number => value;

const isArithmetic = (entries: PricedPattern[], { family }: Ruleset): boolean =>
  entries.every(({ id }) => isBookkeeping(id, family));

/** Runs of whole values, from the cheapest. Within a value the engine's order holds, from the plain to the rare. */
function byValue(entries: PricedPattern[]): PricedPattern[][] {
  const values = [...new Set(entries.map(valueOf))].sort((a, b) => a - b);
  const runs: PricedPattern[][] = [];
  for (const value of values) {
    const alike = entries.filter((entry) => valueOf(entry) === value);
    const run = runs.at(-1);
    if (run && Math.max(run.length, alike.length) < SHORTEST_SECTION) run.push(...alike);
    else runs.push(alike);
  }
  return runs;
}

function sectionsIn(unit: Line["unit"], entries: PricedPattern[], lang: Language, rules: Ruleset): Section[] {
  const runs = entries.length > LONGEST_SECTION ? byValue(entries) : [];
  if (runs.length < 2 || isArithmetic(entries, rules)) return [{ title: unitName(unit, lang, rules), entries }];
  return runs.map((run) => {
    const [least, most] = [Math.min, Math.max].map((end) => amountText(end(...run.map(valueOf)), unit, lang, rules));
    return { title: least === most ? `${least}` : `${least} – ${most}`, entries: run };
  });
}

/** The hand's own lines by their unit, and then those of each payer. */
export function sectionsOf(entries: PricedPattern[], lang: Language, rules: Ruleset): Section[] {
  const own = entries.filter(({ ofPayers }) => !ofPayers);
  const unitOf = ({ earns: [{ unit }] }: PricedPattern): Line["unit"] => unit;
  const inUnit = (unit: Line["unit"]): PricedPattern[] => own.filter((entry) => unitOf(entry) === unit);
  const lateness = (unit: Line["unit"]): number => Number(isArithmetic(inUnit(unit), rules));
  const units = [...new Set(own.map(unitOf))].sort((a, b) => lateness(a) - lateness(b));
  const payers = { title: say(GUIDE.ofPayers, lang), entries: entries.filter(({ ofPayers }) => ofPayers) };
  return having([...units.flatMap((unit) => sectionsIn(unit, inUnit(unit), lang, rules)), payers], () => true);
}

function having(sections: Section[], isKept: (entry: PricedPattern) => boolean): Section[] {
  return sections
    .map(({ title, entries }) => ({ title, entries: entries.filter(isKept) }))
    .filter(({ entries }) => entries.length > 0);
}

/** The entries that mention every word of a query. Players borrow each other's terms, so every language counts. */
export const searched = (sections: Section[], query: string, rules: Ruleset): Section[] =>
  having(sections, ({ id }) => {
    const words = LANGUAGES.flatMap((lang) => [lineName(id, lang, rules), lineExplanation(id, lang, rules)]);
    return mentions([id, ...words].join(" "), query);
  });
