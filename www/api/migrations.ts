// What was stored in version 1 of a format, as it has to be written now. src/json/version_1.rs takes the same steps for
// Rust, and the fixtures hold the two alike.
import type { HandRecord } from "./inputs.js";
import { askAbout } from "./tape.js";
import type { PresetId, Rules } from "./types.js";

const TILE_FIELDS = [
  "hand",
  "win",
  "winAs",
  "indicators",
  "uraIndicators",
  "setAside",
  "discards",
  "melds",
  "pool",
  "alice",
  "draws",
  "replacements",
  "hands",
];

/** Version 1 passed over marks of notation that now have a meaning. */
const respelt = (text: string): string => askAbout<string | undefined>(text, (wasm) => wasm.respell()) ?? text;

/** Stored input, with every field of tiles written so that it means what version 1 took it for. */
export function withNotationOf1<Stored>(stored: Stored, holdsTiles = false): Stored {
  if (typeof stored === "string") return (holdsTiles ? respelt(stored) : stored) as Stored;
  if (typeof stored !== "object" || stored === null) return stored;
  if (Array.isArray(stored)) return stored.map((item: unknown) => withNotationOf1(item)) as Stored;
  const fields = Object.entries(stored).map(([name, value]: [string, unknown]) => [
    name,
    withNotationOf1(value, holdsTiles || TILE_FIELDS.includes(name)),
  ]);
  return Object.fromEntries(fields) as Stored;
}

const BAR_RIICHI_ON_OWN_FOUR: readonly PresetId[] = ["ema", "m-league"];

/** For a hand whose moves the preset now refuses: the house rule that allows them as version 1 did, if there is one. */
export function withMovesOf1<Setup extends Rules>(setup: Setup): Setup | undefined {
  if (!BAR_RIICHI_ON_OWN_FOUR.includes(setup.rules) || (setup.options && "ownFourWait" in setup.options))
    return undefined;
  return { ...setup, options: { ...setup.options, ownFourWait: "concealed" } };
}

/** For a match that the corrected payments would end too soon: each hand after which play went on is marked so. */
export function playedOnFrom(hands: readonly HandRecord[], hasHandInPlay: boolean): HandRecord[] {
  return hands.map((hand, index) => (hasHandInPlay || index < hands.length - 1 ? { ...hand, playedOn: true } : hand));
}
