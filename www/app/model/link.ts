// A link is "#1/view?field=value&...": the format's version, the view, and the state with its paths dotted.
import { withNotationOf1 } from "../../api/migrations.js";
import { ifPossible } from "./attempt.js";
import type { Draft } from "./draft.js";
import { changed, rulesOf, type Input, type Rules } from "./input.js";
import { smallInputIds } from "./small-inputs.js";
import { checkReadable, draftOf, inputOf } from "./written.js";

export const LINK_VERSION = 1;
const LONGEST_LINK = 100_000;

export interface PageState {
  view: string;
  /** The hand, the rules and their name are shared by every view. */
  draft: Draft;
  rules: Rules;
  name: string;
  /** The current view's own state, each item written as `view.item=value`. */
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

/** Every path that a link may hold, the small inputs aside, and how its value is read. */
const READERS: [path: string, read: (text: string) => unknown][] = [
  [
    `rules|hand|win|winAs|wait|indicators|uraIndicators|setAside|discards|alice|pool|others\\.${SEAT}\\.(?:melds|setAside|discards)|view\\.[a-zA-Z][\\w-]*`,
    (text) => text,
  ],
  ["called", matching("true")],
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

const fragmentOf = (view: string, fields: object): string =>
  `#${LINK_VERSION}/${view}?${new URLSearchParams(flatten(fields, "")).toString()}`;

/** The link of a state. It holds the whole draft, even the parts that these rules do not read. */
export const writeLink = ({ view, draft, rules, name, params }: PageState): string =>
  fragmentOf(view, { ...inputOf(draft, rules), called: draft.called, view: { ...params, name } });

/** The fragment that opens a hand. It needs no engine, so it serves where WebAssembly is blocked. */
export const linkFor = (input: Input, view = "hand"): string => fragmentOf(view, input);

type Tree = Record<string, unknown>;

function readQuery(query: string): Tree | undefined {
  const tree: Tree = {};
  for (const [path, text] of new URLSearchParams(query)) {
    if (text === "") continue;
    const read = READERS.find(([pattern]) => matching(pattern)(path))?.[1];
    const value = read ? read(text) : smallInputIds().includes(path) ? optionValue(text) : undefined;
    if (value === undefined) return undefined;
    const keys = path.split(".");
    const leaf = keys.pop() ?? "";
    keys.reduce((branch, key) => (branch[key] ??= {}) as Tree, tree)[leaf] = value;
  }
  return tree;
}

const readable = (input: Input): Input | undefined =>
  ifPossible(() => {
    checkReadable(input);
    return input;
  });

const PARTS = /^#(\d+)\/([^?]*)\??(.*)$/s;

/** The view that a link names. It needs no engine. */
export const viewOf = (fragment: string): string | undefined => PARTS.exec(fragment)?.[2];

export function readLink(fragment: string, views: readonly string[]): PageState | LinkFault {
  const [, version, view = "", query = ""] = PARTS.exec(fragment.slice(0, LONGEST_LINK + 1)) ?? [];
  if (Number(version) > LINK_VERSION) return "newerLink";
  const tree =
    Number(version) === LINK_VERSION && fragment.length <= LONGEST_LINK && views.includes(view)
      ? readQuery(query)
      : undefined;
  if (!tree) return "damagedLink";
  const { view: own, called, ...fields } = tree;
  const { name = "", ...params } = { ...(own as PageState["params"]) };
  const written = changed({ hand: "", by: "ron", ...fields } as Input, {});
  // A link may hold marks that were once passed over, and are now refused as ambiguous.
  const input = readable(written) ?? ifPossible(() => readable(withNotationOf1(written)));
  return input
    ? { view, draft: { ...draftOf(input), called: called ? true : undefined }, rules: rulesOf(input), name, params }
    : "damagedLink";
}
