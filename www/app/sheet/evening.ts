// An evening is the games that were kept on one sheet. The browser stores it as JSON, and a link holds that JSON deflated.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { MahjongError, Match, type SavedMatch } from "../../api/index.js";
import { attempt } from "../model/attempt.js";

export const EVENING_VERSION = 1;

/** The most characters that a packed evening may have, so that its link still opens. */
export const LONGEST_PACKED = 90_000;
const MOST_UNPACKED_BYTES = 4_000_000;

export interface Evening {
  version: typeof EVENING_VERSION;
  id: string;
  /** How many times it has been changed. Of two with one `id`, the higher is the later. */
  revision: number;
  /** When it began, in milliseconds since 1970. */
  started: number;
  games: SavedMatch[];
}

export type EveningFault = "damaged" | "newer";

export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");

export const newEvening = (): Evening => ({
  version: EVENING_VERSION,
  id: freshId(),
  revision: 0,
  started: Date.now(),
  games: [],
});

/** Any value as an evening, if it is one and the engine opens each of its games. */
export function asEvening(value: unknown): Evening | EveningFault {
  const { version, id, revision, started, games } = { ...(value as Evening) };
  if (version > EVENING_VERSION) return "newer";
  const hasItsParts =
    version === EVENING_VERSION &&
    typeof id === "string" &&
    Number.isSafeInteger(revision) &&
    typeof started === "number" &&
    !Number.isNaN(new Date(started).getTime()) &&
    Array.isArray(games);
  if (!hasItsParts) return "damaged";
  const opened = attempt(() => games.map((game) => Match.fromJSON(game)));
  if (opened instanceof MahjongError) return opened.code === "newer-save" ? "newer" : "damaged";
  if (opened.some(({ names }) => names.length === 0)) return "damaged";
  return { version, id, revision, started, games: opened.map((match) => match.toJSON()) };
}

/** The evening in the letters of base64url, which no chat program breaks a link at. */
export function packed(evening: Evening): string {
  const bytes = deflateSync(strToU8(JSON.stringify(evening)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpacked(text: string): Evening | EveningFault {
  let value: unknown;
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    value = JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_UNPACKED_BYTES) })));
  } catch {
    return "damaged";
  }
  return asEvening(value);
}
