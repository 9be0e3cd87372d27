// Attributes that are none of ours. To pass over one that was meant for us would give a wrong figure with no warning.
import type { Flag } from "../api/index.js";
import { attributeNames } from "../app/embed/attributes.js";
import { likeness } from "../app/embed/nearest.js";

/** `suggestion` is what to write instead, with its quotation marks. */
export interface Stray {
  name: string;
  suggestion: string;
}

/** What writers are likely to call an attribute instead. */
const NICKNAMES: Record<string, string> = {
  dora: "indicators",
  "dora-indicators": "indicators",
  gold: "indicators",
  ura: "ura-indicators",
  uradora: "ura-indicators",
  honba: "repeats",
  tiles: "hand",
  melds: "hand",
  yaku: "pattern",
  ruleset: "rules",
  preset: "rules",
  river: "discards",
  flowers: "set-aside",
  draw: "drawn",
  wind: "seat",
  han: "count",
  fu: "count",
};

const FLAGS: Flag[] = [
  "riichi",
  "double-riichi",
  "open-riichi",
  "ippatsu",
  "last-tile",
  "after-kong",
  "robbed-kong",
  "first-turn",
  "furiten",
  "swim",
];

/** Values that are written as if they were attributes. */
const VALUES = new Map<string, string>([
  ...FLAGS.map((flag) => [flag, "flags"] as const),
  ["ron", "by"],
  ["tsumo", "by"],
]);

/** The attributes of HTML that no property is named for, and the forms that frameworks and tools give theirs. */
const HOSTS_OWN = /^(class|is|key|ref|exportparts|xmlns|markdown)$|^(aria-|data-|item|on|[vx]-|hx-|ng-)|[:@.[(]|^_/;

/** On a span, a name has to be this like ours to be taken for a slip, as the host has `data-` attributes of its own. */
const ALIKE = 0.7;

function nearest(name: string): { name: string; likeness: number } {
  const [, seat = "", rest = name] = /^((?:east|south|west|north)-)(.+)/.exec(name) ?? [];
  if (seat && rest === "riichi") return { name: "riichi-at", likeness: 1 };
  const known = attributeNames();
  const candidates = [...known.map((ours) => [ours, ours]), ...Object.entries(NICKNAMES)].flatMap(
    ([given = "", ours = ""]) => [
      { name: ours, likeness: likeness(name, given) },
      ...(seat
        ? [{ name: known.includes(seat + ours) ? seat + ours : ours, likeness: likeness(rest, given) - 0.01 }]
        : []),
    ],
  );
  return candidates.reduce((best, next) => (next.likeness > best.likeness ? next : best));
}

function isGlobal(element: Element, name: string): boolean {
  for (const property in element) if (property.toLowerCase() === name) return true;
  return false;
}

/** What is wrong with an attribute that we do not read, if anything. `prefix` is what ours begin with on this element. */
export function strayOf(element: Element, { name: written, value }: Attr, prefix: string): Stray | undefined {
  const name = written.replace(/^data-/, "");
  const hasPrefix = written === prefix + name;
  const field = VALUES.get(name);
  if (field) return { name: written, suggestion: `${prefix}${field}="${name}"` };
  if (!hasPrefix) {
    const isOurs = attributeNames().includes(name) && written !== "lang" && !element.hasAttribute(prefix + name);
    return isOurs ? { name: written, suggestion: `"${prefix}${name}"` } : undefined;
  }
  // A wiki template leaves its unused attributes empty.
  if (prefix && (!value.trim() || name.startsWith("mahjong"))) return undefined;
  const near = nearest(name);
  const isMeantForUs = prefix ? near.likeness >= ALIKE : !HOSTS_OWN.test(name) && !isGlobal(element, name);
  return isMeantForUs ? { name, suggestion: `"${near.name}"` } : undefined;
}
