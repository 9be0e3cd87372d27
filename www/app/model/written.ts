// A draft as the fields of `score`, and back. Nothing is lost either way, so links are made of this.
import { inspect, MahjongError, parse, type ErrorCode, type Fever, type Meld, type MeldKind } from "../../api/index.js";
import { attempt } from "./attempt.js";
import { described } from "./described.js";
import { EMPTY_DRAFT, OWN_FIELDS, type Draft, type DraftMeld, type PlayerTiles } from "./draft.js";
import { rulesOf, seatOf, withoutEmpty, type Input, type OpponentInput, type Rules } from "./input.js";
import { OPPONENTS, seatingOf, sideOf, SIDES, type Seating, type Side } from "./sides.js";
import { slotsOf, slotText } from "./slots.js";
import { smallInputsOf } from "./small-inputs.js";

const MADE_WITH: Record<MeldKind, number> = { chow: 3, pung: 3, "added-kong": 3, kong: 4, "concealed-kong": 4 };

/** Tiles in notation, in the order given. */
export const tilesText = (tiles: readonly string[]): string =>
  tiles.map((tile, at) => (tiles[at + 1]?.[1] === tile[1] ? tile[0] : tile)).join("");

export const handText = (tiles: readonly string[], melds: readonly Meld[]): string =>
  [tilesText(tiles), ...melds.map(({ text }) => text)].filter(Boolean).join(" ");

/** A draft's meld as the engine has it. */
export function seatedMeld({ kind, tiles, from: side }: DraftMeld, seating: Seating): Meld {
  const from = side && seating[side];
  const body = [tilesText(tiles.slice(0, MADE_WITH[kind])) || "xxxx", ...tiles.slice(MADE_WITH[kind])].join("+");
  return { kind, tiles, from, text: kind === "concealed-kong" ? `[${body}]` : `(${body}${from ? `@${from}` : ""})` };
}

export const draftMeld = ({ kind, tiles, from }: Meld, seating: Seating): DraftMeld => ({
  kind,
  tiles,
  from: sideOf(seating, from),
});

/** The side that the first win of a fever came from. */
export const firstWinFrom = ({ by, from }: Pick<Draft, "by" | "from">): Side =>
  by === "tsumo" ? "self" : (from ?? "left");

/** All the wins of a fever from one side, the first included. */
const feverWins = (draft: Draft, side: Side): number => (draft.fever[side] ?? 0) + Number(side === firstWinFrom(draft));

function feverOf(draft: Draft, seating: Seating): Fever | undefined {
  if (!Object.values(draft.fever).some(Boolean)) return undefined;
  const dealIns = Object.fromEntries(OPPONENTS.map((side) => [seating[side], feverWins(draft, side) || undefined]));
  return withoutEmpty({ tsumo: feverWins(draft, "self") || undefined, dealIns: withoutEmpty(dealIns) });
}

/** A draft as an input, with every entry, whether or not these rules read it. Empty and default fields are left out. */
export function inputOf(draft: Draft, rules: Rules): Input {
  const seating = seatingOf(described(rules).seats, draft.seat);
  const seated = (melds: DraftMeld[]): Meld[] => melds.map((meld) => seatedMeld(meld, seating));
  const other = ({ melds, setAside, discards, flags }: PlayerTiles): OpponentInput =>
    withoutEmpty({
      melds: handText([], seated(melds)),
      setAside: tilesText(setAside),
      discards: tilesText(discards),
      flags,
    });
  const unlessUsual = <Field extends keyof Draft>(field: Field): Draft[Field] | undefined =>
    draft[field] === EMPTY_DRAFT[field] ? undefined : draft[field];
  const rest = withoutEmpty({
    win: draft.win,
    by: draft.by,
    seat: unlessUsual("seat"),
    round: unlessUsual("round"),
    from: draft.from && seating[draft.from],
    liable: draft.liable && seating[draft.liable],
    ...Object.fromEntries(OWN_FIELDS.map((field) => [field, tilesText(draft[field])])),
    flags: draft.flags,
    repeats: unlessUsual("repeats"),
    sticks: unlessUsual("sticks"),
    wait: draft.wait,
    winAs: draft.winAs,
    fever: feverOf(draft, seating),
    ...draft.smallInputs,
    others: withoutEmpty(Object.fromEntries(OPPONENTS.map((side) => [seating[side], other(draft.others[side])]))),
  });
  return { ...rulesOf(rules), hand: handText(draft.hand, seated(draft.melds)), ...rest };
}

/** The errors of a name that the engine has never heard of. */
const UNKNOWN_NAME: ErrorCode[] = ["unknown-field", "unknown-preset", "unknown-value"];

/** Throws `MahjongError` unless the rules, names and tiles of an input can be read. Its position may be impossible. */
export function checkReadable(input: Input): void {
  described(input);
  for (const slot of slotsOf(input)) parse(slotText(input, slot));
  // Only the names are passed, since an error in the tiles could hide an unknown name.
  const { rules, seat, round, by, from, liable, wait, flags } = input;
  const others = Object.fromEntries(
    Object.entries(input.others ?? {}).map(([other, shown]) => [other, { flags: shown?.flags }]),
  );
  const seen = attempt(() =>
    inspect({ rules, seat, round, by, from, liable, wait, flags, others, ...smallInputsOf(input) }),
  );
  if (seen instanceof MahjongError && UNKNOWN_NAME.includes(seen.code)) throw seen;
}

/** An input as a draft. The input must have passed `checkReadable`. */
export function draftOf(input: Input): Draft {
  const seating = seatingOf(described(input).seats, seatOf(input));
  const tilesIn = (text: string | undefined): string[] => (text ? parse(text).tiles : []);
  const meldsIn = (text: string | undefined): DraftMeld[] =>
    text ? parse(text).melds.map((meld) => draftMeld(meld, seating)) : [];
  const shown = ({ melds, setAside, discards, flags = [] }: OpponentInput = {}): PlayerTiles => ({
    melds: meldsIn(melds),
    setAside: tilesIn(setAside),
    discards: tilesIn(discards),
    flags: [...flags],
  });
  const parties = { by: input.by, from: sideOf(seating, input.from) };
  const laterWins = (side: Side): number =>
    (side === "self" ? (input.fever?.tsumo ?? 0) : (input.fever?.dealIns?.[seating[side]] ?? 0)) -
    Number(side === firstWinFrom(parties));
  const win = tilesIn(input.win);
  return {
    ...EMPTY_DRAFT,
    ...Object.fromEntries(OWN_FIELDS.map((field) => [field, tilesIn(input[field])])),
    ...parties,
    hand: [...tilesIn(input.hand), ...win.slice(0, -1)],
    melds: meldsIn(input.hand),
    win: win.at(-1),
    flags: [...(input.flags ?? [])],
    seat: seating.self,
    round: input.round ?? EMPTY_DRAFT.round,
    liable: sideOf(seating, input.liable),
    repeats: input.repeats ?? 0,
    sticks: input.sticks ?? 0,
    wait: input.wait,
    winAs: input.winAs,
    ...withoutEmpty({ smallInputs: smallInputsOf(input) }),
    fever: Object.fromEntries(SIDES.filter((side) => laterWins(side) > 0).map((side) => [side, laterWins(side)])),
    others: {
      right: shown(input.others?.[seating.right]),
      across: shown(input.others?.[seating.across]),
      left: shown(input.others?.[seating.left]),
    },
  };
}
