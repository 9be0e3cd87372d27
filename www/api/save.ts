// The envelope of a saved table or match: its format, its version, and a check on the rest.
import { MahjongError } from "./error.js";
import { refuseWith } from "./game.js";
import { isObject } from "./settings.js";
import { askAbout } from "./tape.js";

const VERSION = 2;
const DEEPEST = 16;
/** Several times the longest match. */
const LARGEST = 50_000_000;

export interface Envelope<Format extends string> {
  format: Format;
  version: number;
  /** Shows accidental damage. It is no signature. */
  check: string;
}

function refuse(): never {
  return refuseWith("damaged-save");
}

/** FNV-1a over the content with its fields in alphabetical order, since some databases reorder them. */
function checkOf(content: unknown): string {
  let hash = 0x811c9dc5;
  let size = 0;
  const add = (text: string): void => {
    if ((size += text.length) > LARGEST) refuse();
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  };
  const visit = (value: unknown, depth: number): void => {
    if (!isObject(value)) return add(`${typeof value} ${String(value)};`);
    if (depth > DEEPEST) refuse();
    add(Array.isArray(value) ? "[" : "{");
    for (const name of Object.keys(value).sort()) {
      if (value[name] === undefined) continue;
      add(`${name}:`);
      visit(value[name], depth + 1);
    }
    add("}");
  };
  visit(content, 0);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function seal<Format extends string, Content extends object>(
  format: Format,
  content: Content,
  version = VERSION,
): Envelope<Format> & Content {
  return { format, version, ...content, check: checkOf(content) };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse();
  }
}

/** Refuses a save whose setup has lost its seed, or whose log is no list. */
export function checkParts(setup: unknown, log: unknown): void {
  if (!isObject(setup) || typeof setup.seed !== "number" || !Array.isArray(log)) refuse();
}

interface Opener<Content, Resumed> {
  /** The latest version of the format, if it has gone beyond the usual one. */
  newest?: number;
  resume(content: Content): Resumed;
  /** What the content of version 1 becomes: first under today's rules, then in ways that keep what those refuse. */
  fromVersion1(content: Content): Content[];
}

/** What `work` gives, or undefined if the content that it works on is at fault. */
function unlessDamaged<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof MahjongError || error instanceof TypeError) return undefined;
    throw error;
  }
}

/** Checks a save, given as JSON text or as its value, and resumes its content. Any fault there is damage too. */
export function unseal<Content, Resumed>(
  expectedFormat: string,
  save: unknown,
  opener: Opener<Content, Resumed>,
): Resumed {
  const value = typeof save === "string" ? parsed(save) : save;
  if (!isObject(value)) refuse();
  const { format, version, check, ...content } = value;
  if (format !== expectedFormat || typeof version !== "number" || !Number.isInteger(version)) refuse();
  const { newest = VERSION } = opener;
  if (version > newest && version < 2 ** 31) askAbout(version, (wasm) => wasm.refuseVersion());
  if (version < 1 || version > newest || check !== checkOf(content)) refuse();
  const readings = version === 1 ? unlessDamaged(() => opener.fromVersion1(content as Content)) : [content as Content];
  for (const reading of readings ?? []) {
    const resumed = unlessDamaged(() => opener.resume(reading));
    if (resumed) return resumed;
  }
  return refuse();
}
