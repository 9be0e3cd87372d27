import { inspect, MahjongError, ruleset, type PresetId, type Ruleset, type Seat } from "../../api/index.js";
import { attempt, ifPossible } from "./attempt.js";
import { changed, changedOther, type Input } from "./input.js";
import { editMelds, editTiles, read, slotsOf } from "./slots.js";

/** Something that the new rules have no use for. */
export interface Dropped {
  kind: "field" | "flag" | "option" | "seat" | "red-fives";
  id: string;
}

export interface Fitted {
  input: Input;
  dropped: Dropped[];
}

type Drop = (kind: Dropped["kind"], id: string) => void;

const ALWAYS_READ = ["rules", "options", "hand", "win", "by", "from", "seat", "flags", "others"];

function fitOptions(rules: PresetId, options: Input["options"], drop: Drop): Input["options"] {
  const accepted = (entries: [string, unknown][]): boolean => Boolean(ifPossible(() => ruleset({ rules, options: Object.fromEntries(entries) })));
  const all = Object.entries(options ?? {});
  const singly = accepted(all) ? all : all.filter((entry) => accepted([entry]));
  const kept = accepted(singly) ? singly : [];
  for (const entry of all) if (!kept.includes(entry)) drop("option", entry[0]);
  return Object.fromEntries(kept);
}

/** The changes that take out every field and flag that is not listed. */
function unread(given: { flags?: readonly string[] }, fields: string[], flags: string[], drop: Drop): object {
  const stray = Object.keys(given).filter((field) => field !== "flags" && !fields.includes(field));
  for (const field of stray) drop("field", field);
  for (const flag of given.flags ?? []) if (!flags.includes(flag)) drop("flag", flag);
  return { ...Object.fromEntries(stray.map((field) => [field, undefined])), flags: given.flags?.filter((flag) => flags.includes(flag)) };
}

function fitFields(given: Input, described: Ruleset, drop: Drop): Input {
  let input = changed(given, unread(given, [...ALWAYS_READ, ...described.fields], described.flags, drop));
  for (const field of ["seat", "from", "liable"] as const) {
    const seat = input[field];
    if (!seat || described.seats.includes(seat)) continue;
    drop("seat", seat);
    input = changed(input, { [field]: undefined });
  }
  for (const [seat, other] of Object.entries(input.others ?? {})) {
    const seated = described.seats.includes(seat as Seat);
    if (!seated) drop("seat", seat);
    const changes = seated ? unread(other, described.otherFields, described.otherFlags, () => drop("field", "others")) : unread(other, [], [], () => {});
    input = changedOther(input, seat as Seat, changes);
  }
  return input;
}

/** A red five becomes a plain one where the set has none. */
function fitRedFives(given: Input, { tiles }: Ruleset, drop: Drop): Input {
  const lacking = (tile: string): boolean => tile.startsWith("0") && !tiles.some((face) => face.tile === tile);
  let input = given;
  for (const slot of slotsOf(given)) {
    const contents = read(input, slot);
    if (![...contents.tiles, ...contents.melds.flatMap((meld) => meld.tiles)].some(lacking)) continue;
    drop("red-fives", "");
    input = editTiles(input, slot, (faces) => faces.map((tile) => (lacking(tile) ? tile.replace("0", "5") : tile)));
    input = editMelds(input, slot, (texts) => texts.map((text, at) => (contents.melds[at]?.tiles.some(lacking) ? text.replaceAll("0", "5") : text)));
  }
  return input;
}

/** Takes out each field that the engine refuses. The hand itself stays, for the player to mend. */
function fitContents(input: Input, drop: Drop): Input {
  const refusal = attempt(() => inspect(input));
  const field = refusal instanceof MahjongError ? refusal.field?.split(".")[0] : undefined;
  if (!field || !(field in input) || (ALWAYS_READ.includes(field) && field !== "others" && field !== "from")) return input;
  drop("field", field);
  return fitContents(changed(input, { [field]: undefined }), drop);
}

/** The same position under other rules, less whatever those cannot read, and a list of that. */
export function fitTo(given: Input, rules: PresetId, options = given.options): Fitted {
  const dropped: Dropped[] = [];
  const drop: Drop = (kind, id) => {
    if (!dropped.some((earlier) => earlier.kind === kind && earlier.id === id)) dropped.push({ kind, id });
  };
  const moved = changed(given, { rules, options: fitOptions(rules, options, drop) });
  const described = ruleset({ rules, options: moved.options });
  return { input: fitContents(fitRedFives(fitFields(moved, described, drop), described, drop), drop), dropped };
}
