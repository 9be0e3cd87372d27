// A position as flat text attributes, both ways: the one format of elements, spans and iframe addresses.
// Only the form is read here. The core judges every value, so that its errors name the cause.
import type { ScoreInput } from "../../api/index.js";
import type { Additions } from "./additions.js";

/** Attributes by name, with no `data-` prefix. */
export type Attributes = Readonly<Record<string, string>>;

type Fields = Record<string, unknown>;

type OwnField = Exclude<keyof ScoreInput, "others">;
type Others = NonNullable<ScoreInput["others"]>;
type SeatField = keyof NonNullable<Others[keyof Others]>;
type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : "";

/** The attributes that say how to draw, not what. */
type Look = "show" | "display" | "caption" | "theme" | "lang";

export type AttributeName = Kebab<OwnField | keyof Additions> | `${keyof Others}-${Kebab<SeatField>}` | Look;

export const SHOWS = ["tiles", "score", "waits", "problem", "compare", "payments", "calculator"] as const;

export type Show = (typeof SHOWS)[number];

interface Format {
  read(text: string): unknown;
  write(value: never): string;
}

/** The items of a list, set apart by spaces or commas of either width. */
export const words = (text: string): string[] =>
  text
    .normalize("NFKC")
    .split(/[\s,;、]+/)
    .filter(Boolean);

function scalar(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** `"minimum:0 perCall:true"`. A name alone is true. */
function readPairs(text: string): Fields {
  const pairs = words(
    text
      .normalize("NFKC")
      .replace(/\s+/g, " ")
      .replace(/ ?[:=] ?/g, ":"),
  ).map((pair) => pair.split(/:(.*)/));
  return Object.fromEntries(pairs.map(([name = "", value = "true"]) => [name, scalar(value)]));
}

function writePairs(pairs: Fields): string {
  const given = Object.entries(pairs).filter(([, value]) => value !== undefined);
  return given.map((pair) => pair.join(":")).join(" ");
}

const TILES: Format = { read: (text) => text, write: String };
const WORD: Format = { read: (text) => scalar(text.normalize("NFKC").trim().toLowerCase()), write: String };
const NAME: Format = { read: (text) => text.trim().toLowerCase(), write: String };
const LIST: Format = { read: (text) => words(text.toLowerCase()), write: (items: string[]) => items.join(" ") };
const PAIRS: Format = { read: readPairs, write: writePairs };

/** `"tsumo:2 east:1"`: the self-drawn wins, then those that each seat dealt into. */
const FEVER: Format = {
  read(text) {
    const { tsumo = 0, ...dealIns } = readPairs(text);
    return { tsumo, dealIns };
  },
  write: ({ tsumo, dealIns }: { tsumo: number; dealIns: Fields }) => writePairs({ tsumo, ...dealIns }),
};

/** `"east:31,000 south:19000"`. */
const SCORES: Format = { ...PAIRS, read: (text) => readPairs(text.replace(/(?<=\d),(?=\d{3})/g, "")) };

/** A wiki template cannot leave an attribute out, so it needs a way to say no. */
const SWITCH: Format = {
  read: (text) => !/^\s*(no|false|0)\s*$/i.test(text),
  write: (on: boolean) => (on ? "yes" : ""),
};

/** `"han:3 fu:30"`. What is counted by seat is written `fan.east:2` and `bare.west`. */
const COUNT: Format = {
  read(text) {
    const pairs = Object.entries(readPairs(text));
    const bySeat = (field: string): [string, unknown][] =>
      pairs.flatMap(([name, value]) => (name.startsWith(`${field}.`) ? [[name.slice(field.length + 1), value]] : []));
    const [fan, bare] = [bySeat("fan"), bySeat("bare")];
    return {
      ...Object.fromEntries(pairs.filter(([name]) => !/^(fan|bare)\./.test(name))),
      ...(fan.length > 0 && { fan: Object.fromEntries(fan) }),
      ...(bare.length > 0 && { bare: bare.flatMap(([seat, value]) => (value ? [seat] : [])) }),
    };
  },
  write({ fan = {}, bare = [], ...plain }: { fan?: Fields; bare?: string[] }) {
    const fans = Object.entries(fan).map(([seat, value]) => [`fan.${seat}`, value] as const);
    return [writePairs({ ...plain, ...Object.fromEntries(fans) }), ...bare.map((seat) => `bare.${seat}`)].join(" ");
  },
};

const ADDITIONS: Record<keyof Additions, Format> = {
  drawn: TILES,
  turn: WORD,
  scores: SCORES,
  riichiAt: PAIRS,
  answer: TILES,
  count: COUNT,
  gaps: SWITCH,
  highlight: TILES,
  pattern: NAME,
};

const OWN_FIELDS: Record<OwnField, Format> = {
  hand: TILES,
  win: TILES,
  by: WORD,
  rules: WORD,
  options: PAIRS,
  seat: WORD,
  round: WORD,
  from: WORD,
  liable: WORD,
  indicators: TILES,
  uraIndicators: TILES,
  setAside: TILES,
  discards: TILES,
  flags: LIST,
  repeats: WORD,
  sticks: WORD,
  wait: WORD,
  pool: TILES,
  winAs: TILES,
  alice: TILES,
  fever: FEVER,
  door: WORD,
};
const SEAT_FIELDS: Record<SeatField, Format> = { melds: TILES, setAside: TILES, discards: TILES, flags: LIST };
const SEATS = ["east", "south", "west", "north"];
const LOOKS: Look[] = ["show", "display", "caption", "theme", "lang"];

const attributeName = (field: string, prefix: string): string =>
  prefix + field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function attributeNames(): string[] {
  const names = (formats: object, prefix: string): string[] =>
    Object.keys(formats).map((field) => attributeName(field, prefix));
  const seated = SEATS.flatMap((seat) => names(SEAT_FIELDS, `${seat}-`));
  return [...names(OWN_FIELDS, ""), ...names(ADDITIONS, ""), ...LOOKS, ...seated];
}

/** The attribute that holds a field which an error names, such as `others.east.setAside` or `options.minimum`. */
export function attributeOf(path: string): string {
  const [first = "", seat, field = ""] = path.split(/[.[]/);
  return first === "others" ? attributeName(field, `${seat}-`) : attributeName(first, "");
}

function readFields(attributes: Attributes, formats: Record<string, Format>, prefix: string): Fields {
  const fields: Fields = {};
  for (const [field, format] of Object.entries(formats)) {
    const text = attributes[attributeName(field, prefix)];
    // A wiki template writes every attribute, and leaves the unused ones empty.
    if (text?.trim()) fields[field] = format.read(text);
  }
  return fields;
}

function writeFields(fields: Fields | undefined, formats: Record<string, Format>, prefix: string): [string, string][] {
  return Object.entries(formats).flatMap(([field, format]): [string, string][] => {
    const text = fields?.[field] === undefined ? "" : format.write(fields[field] as never);
    return text ? [[attributeName(field, prefix), text]] : [];
  });
}

export function fieldsFrom(attributes: Attributes): Fields {
  const tables = SEATS.map((seat) => [seat, readFields(attributes, SEAT_FIELDS, `${seat}-`)] as const);
  const others = tables.filter(([, table]) => Object.keys(table).length > 0);
  return {
    ...readFields(attributes, OWN_FIELDS, ""),
    ...(others.length > 0 && { others: Object.fromEntries(others) }),
  };
}

/** Not yet checked: `sceneOf` judges them. */
export const additionsFrom = (attributes: Attributes): Additions => readFields(attributes, ADDITIONS, "");

export function attributesFrom(input: object): Attributes {
  const { others } = input as { others?: Record<string, Fields | undefined> };
  return Object.fromEntries([
    ...writeFields(input as Fields, OWN_FIELDS, ""),
    ...writeFields(input as Fields, ADDITIONS, ""),
    ...SEATS.flatMap((seat) => writeFields(others?.[seat], SEAT_FIELDS, `${seat}-`)),
  ]);
}

/** What a reader sees where the hand cannot be drawn. */
export const plainText = ({ hand, drawn, win, discards, count, pattern }: Attributes): string =>
  [hand, drawn, win].filter(Boolean).join(" + ") || (discards ?? count ?? pattern ?? "");

const PLAIN = ["hand", "win", "drawn", "set-aside", "gaps", "highlight", "caption", "display", "theme", "lang"];

/** Whether these are tiles under no rules and with no table, which the light script draws by itself. */
export const isPlain = ({ show, ...attributes }: Attributes): boolean =>
  (!show || show === "tiles") && Object.entries(attributes).every(([name, value]) => !value || PLAIN.includes(name));

/** A frame is painted opaque unless its element and its page have the same `color-scheme`, so both take this one. */
export const schemeOf = ({ theme }: Attributes): string =>
  theme === "auto" ? "light dark" : theme === "dark" ? theme : "light";

export function queryFrom(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
}

/** A `+` is a space, as in any query, but for inside a meld, where people type it for an added kong. */
export function attributesInQuery(query: string): Attributes {
  const keptInMelds = query.replace(/(\w)\+(?=[\w+@%]*[)\]])/g, "$1%2B");
  return Object.fromEntries(new URLSearchParams(keptInMelds));
}
