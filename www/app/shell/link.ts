// A link is "#1/view?field=value&...": the format's version, the view, and the state with its paths dotted.
import { inspect, MahjongError, parse, ruleset } from "../../api/index.js";
import { withNotationOf1 } from "../../api/migrations.js";
import { attempt, ifPossible } from "../model/attempt.js";
import { changed, rulesOf, type Input } from "../model/input.js";
import { slotsOf, slotText } from "../model/slots.js";

export const LINK_VERSION = 1;
const LONGEST_LINK = 100_000;

export interface PageState {
  view: string;
  /** The hand and its rules, which every view shares. */
  input: Input;
  /** The current view's own state, written as `view.name=value`. */
  params: Record<string, string>;
}

export type LinkFault = "damagedLink" | "newerLink";

const SEAT = "(?:east|south|west|north)";
const matching = (pattern: string) => (text: string) => (new RegExp(`^(?:${pattern})$`).test(text) ? text : undefined);
const count = (text: string): number | undefined => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);

function optionValue(text: string): boolean | number | string {
  if (text === "true" || text === "false") return text === "true";
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** Every path that a link may hold, and how its value is read. */
const READERS: [path: string, read: (text: string) => unknown][] = [
  [`rules|hand|win|winAs|wait|indicators|uraIndicators|setAside|discards|alice|pool|others\\.${SEAT}\\.(?:melds|setAside|discards)|view\\.[a-zA-Z][\\w-]*`, (text) => text],
  ["by", matching("ron|tsumo")],
  ["seat|round|from|liable", matching(SEAT)],
  [`flags|others\\.${SEAT}\\.flags`, (text) => text.split(" ")],
  [`repeats|sticks|fever\\.tsumo|fever\\.dealIns\\.${SEAT}`, count],
  ["options\\.[a-zA-Z]\\w*", optionValue],
];

function flatten(value: unknown, path: string): [string, string][] {
  if (value === undefined || value === "") return [];
  if (Array.isArray(value)) return flatten(value.join(" "), path);
  if (typeof value !== "object") return [[path, `${value as string}`]];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));
}

export function writeLink({ view, input, params }: PageState): string {
  return `#${LINK_VERSION}/${view}?${new URLSearchParams(flatten({ ...input, view: params }, "")).toString()}`;
}

/** The fragment that opens a hand in the calculator. */
export const linkFor = (input: Input): string => writeLink({ view: "hand", input, params: {} });

type Tree = Record<string, unknown>;

function readQuery(query: string): Tree | undefined {
  const tree: Tree = {};
  for (const [path, text] of new URLSearchParams(query)) {
    if (text === "") continue;
    const value = READERS.find(([pattern]) => matching(pattern)(path))?.[1](text);
    if (value === undefined) return undefined;
    const keys = path.split(".");
    const leaf = keys.pop() ?? "";
    keys.reduce((branch, key) => (branch[key] ??= {}) as Tree, tree)[leaf] = value;
  }
  return tree;
}

/** Impossible positions are fine, since the page explains them. Rules, names and tiles must be readable. */
function readable(input: Input): boolean {
  const seen = attempt(() => inspect(input));
  if (seen instanceof MahjongError && seen.code.startsWith("unknown-")) return false;
  return ifPossible(() => ruleset(rulesOf(input))) !== undefined && slotsOf(input).every((slot) => ifPossible(() => parse(slotText(input, slot))));
}

export function readLink(fragment: string, views: readonly string[]): PageState | LinkFault {
  const [, version, view = "", query = ""] = /^#(\d+)\/([^?]*)\??(.*)$/s.exec(fragment.slice(0, LONGEST_LINK + 1)) ?? [];
  if (Number(version) > LINK_VERSION) return "newerLink";
  const tree = Number(version) === LINK_VERSION && fragment.length <= LONGEST_LINK && views.includes(view) ? readQuery(query) : undefined;
  if (!tree) return "damagedLink";
  const { view: params = {}, ...fields } = tree;
  const written = changed({ hand: "", by: "ron", ...fields } as Input, {});
  // A link may hold marks that were once passed over, and are now refused as ambiguous.
  const input = readable(written) ? written : ifPossible(() => withNotationOf1(written));
  return input && readable(input) ? { view, input, params: params as PageState["params"] } : "damagedLink";
}
