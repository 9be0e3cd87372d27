// What each pattern is worth under some rules. Every figure is read off a score of the engine's example.
import { patterns, score, type Line, type LineId, type Pattern, type Win } from "../../api/index.js";
import { isBookkeeping } from "../../locales/lines.js";
import { ifPossible } from "./attempt.js";
import { described } from "./described.js";
import { flagsWithout } from "./flags.js";
import { changed, rulesOf, type Input, type Rules } from "./input.js";
import { withoutEach } from "./lists.js";
import { same } from "./same.js";
import { read } from "./slots.js";
import { handText, tilesText } from "./written.js";

export interface PricedPattern extends Pattern {
  /** The different amounts that the example earns by it. Where a call changes them, they are a closed hand's. */
  earns: [Line, ...Line[]];
  /** What it is worth instead once the hand has called, if that is less. */
  whenOpen: Line | undefined;
  /** Whether it is worked out for each payer, and not for the hand. */
  ofPayers: boolean;
}

let last: { key: string; listed: Pattern[] } | undefined;

/** `patterns()`, cached, because it scores a hand for each. */
export function patternsOf(rules: Rules): Pattern[] {
  const key = JSON.stringify(rulesOf(rules));
  if (last?.key !== key) last = { key, listed: patterns(rulesOf(rules)) };
  return last.listed;
}

/** The example with one concealed set called, for each set that could be. */
function opened(example: Input, { groups }: Win): Input[] {
  const { tiles, melds } = read(example, { field: "hand" });
  const flags = flagsWithout(described(example), example.flags ?? [], ({ closed }) => closed);
  return groups
    .filter((group) => group.tiles.length === 3 && !group.open && !group.winning)
    .map((group) => group.tiles.map(({ face }) => face))
    .map((set) => changed(example, { flags, hand: `${handText(withoutEach(tiles, set), melds)} (${tilesText(set)})` }));
}

/** The example with its chows and pungs taken back into the hand. */
function closed(example: Input): Input {
  const { tiles, melds } = read(example, { field: "hand" });
  const calls = melds.filter((meld) => meld.tiles.length === 3);
  const kongs = melds.filter((meld) => !calls.includes(meld));
  return { ...example, hand: handText([...tiles, ...calls.flatMap((meld) => meld.tiles)], kongs) };
}

/** A line as a hand earns it, even one that falls short of a win. */
function lineOf(input: Input, id: LineId): Line | undefined {
  const result = ifPossible(() => score(input));
  return (result?.win ? result : result?.nearest)?.lines.find((line) => line.id === id);
}

/** The line in a closed hand and in an open one, if a call is all that lowers it. */
function closedAndOpen({ id, example }: Pattern, win: Win): [Line, Line] | undefined {
  const whenClosed = lineOf(closed(example), id);
  const isOpen = read(example, { field: "hand" }).melds.some(({ kind }) => kind !== "concealed-kong");
  const [whenOpen, ...others] = (isOpen ? [example] : opened(example, win)).flatMap((hand) => lineOf(hand, id) ?? []);
  if (!whenClosed || !whenOpen || others.some((line) => !same(line, whenOpen))) return undefined;
  return whenOpen.unit === whenClosed.unit && whenOpen.value < whenClosed.value ? [whenClosed, whenOpen] : undefined;
}

export function priced(pattern: Pattern): PricedPattern {
  const { id, example } = pattern;
  const win = score(example) as Win;
  const own = win.lines.filter((line) => line.id === id);
  const ofPayers = own.length === 0;
  const all = ofPayers ? win.payments.flatMap(({ lines }) => lines.filter((line) => line.id === id)) : own;
  const earns = all.filter((line, at) => all.findIndex((other) => same(other, line)) === at) as PricedPattern["earns"];
  const byCalls = !ofPayers && !isBookkeeping(id, described(example).family) && closedAndOpen(pattern, win);
  return byCalls
    ? { ...pattern, earns: [byCalls[0], ...earns.slice(1)], whenOpen: byCalls[1], ofPayers }
    : { ...pattern, earns, whenOpen: undefined, ofPayers };
}
