// Flags under one ruleset. The engine says what each flag implies, needs and excludes.
import type { By, Field, Flag, FlagInfo, Ruleset } from "../../api/index.js";
import { EMPTY_DRAFT, withOpponentTiles, type Draft } from "./draft.js";
import { OPPONENTS, type Opponent, type Side } from "./sides.js";

const meaningOf = ({ flagRules }: Ruleset, flag: Flag): FlagInfo | undefined => flagRules.find(({ id }) => id === flag);

/** A flag, then each plainer flag that it is a kind of. */
function lineage(ruleset: Ruleset, flag: Flag | undefined): Flag[] {
  return flag ? [flag, ...lineage(ruleset, meaningOf(ruleset, flag)?.implies)] : [];
}

/** What a flag counts as where only `known` flags are read. */
export const readAs = (ruleset: Ruleset, flag: Flag, known: readonly Flag[] = ruleset.flags): Flag | undefined =>
  lineage(ruleset, flag).find((kin) => known.includes(kin));

/** Whether one of `flags` is `flag`, or a kind of it. */
export const isOn = (ruleset: Ruleset, flags: readonly Flag[], flag: Flag): boolean =>
  flags.some((held) => lineage(ruleset, held).includes(flag));

/** The flags that a player declares at the table, for all to see. */
const declarations = (ruleset: Ruleset): Flag[] => ruleset.flags.filter((flag) => meaningOf(ruleset, flag)?.declaredBy);

/** The declarations that are no kind of another. */
export const plainDeclarations = (ruleset: Ruleset): Flag[] =>
  declarations(ruleset).filter((flag) => !meaningOf(ruleset, flag)?.implies);

/** The flags that an opponent may have: those that change a score, and declarations, which change the advice. */
export const opponentFlags = (ruleset: Ruleset): Flag[] => [
  ...new Set([...ruleset.otherFlags, ...declarations(ruleset)]),
];

/** The flags that only one player can have, and that are therefore entered as a seat. */
export const seatFlags = (ruleset: Ruleset): Flag[] =>
  ruleset.flags.filter((flag) => meaningOf(ruleset, flag)?.oneSeat);

export const holderOf = (draft: Draft, flag: Flag): Side | undefined =>
  draft.flags.includes(flag) ? "self" : OPPONENTS.find((side) => draft.others[side].flags.includes(flag));

/** Gives a flag to one player, or to nobody, and takes it from the rest. */
export function withHolder(draft: Draft, flag: Flag, holder: Side | undefined): Draft {
  const flagsOf = (side: Side, flags: Flag[]): Flag[] => [
    ...flags.filter((held) => held !== flag),
    ...(side === holder ? [flag] : []),
  ];
  return OPPONENTS.reduce(
    (next, side) => withOpponentTiles(next, side, { flags: flagsOf(side, draft.others[side].flags) }),
    { ...draft, flags: flagsOf("self", draft.flags) },
  );
}

/** Whether these flags let a field be read. Most fields need none. */
export function isUnlocked(ruleset: Ruleset, flags: readonly Flag[], field: Field): boolean {
  const keys = ruleset.flagRules.filter(({ fields }) => fields.includes(field));
  return keys.length === 0 || keys.some(({ id }) => isOn(ruleset, flags, id));
}

/** Removes the flags that `unwanted` matches, as these rules read them, and then any flag that needed a removed one. */
export function flagsWithout(
  ruleset: Ruleset,
  flags: readonly Flag[],
  unwanted: (meaning: FlagInfo) => boolean,
): Flag[] {
  const kept = flags.filter((flag) => {
    const read = readAs(ruleset, flag);
    const meaning = read && meaningOf(ruleset, read);
    return !meaning || !unwanted(meaning);
  });
  return kept.length === flags.length
    ? kept
    : flagsWithout(ruleset, kept, ({ needs }) => !needs.every((needed) => isOn(ruleset, kept, needed)));
}

/** Takes flags off a draft, and with them the fields that only they unlock. */
function dropFlags(draft: Draft, ruleset: Ruleset, unwanted: (meaning: FlagInfo) => boolean): Draft {
  const flags = flagsWithout(ruleset, draft.flags, unwanted);
  const locked = ruleset.fields.filter(
    (field) => isUnlocked(ruleset, draft.flags, field) && !isUnlocked(ruleset, flags, field),
  );
  return { ...draft, flags, ...Object.fromEntries(locked.map((field) => [field, EMPTY_DRAFT[field as keyof Draft]])) };
}

/** Chooses ron or tsumo, and turns off the flags that need the other. */
export function wonBy(draft: Draft, ruleset: Ruleset, by: By): Draft {
  return { ...dropFlags(draft, ruleset, (meaning) => (meaning.by ?? by) !== by), by };
}

function withFlag(given: Draft, ruleset: Ruleset, flag: Flag): Draft {
  const { needs = [], excludes = [], by } = meaningOf(ruleset, flag) ?? {};
  let draft = dropFlags({ ...given, flags: [...given.flags, flag] }, ruleset, ({ id }) => excludes.includes(id));
  if (by) draft = wonBy(draft, ruleset, by);
  for (const needed of needs) if (!isOn(ruleset, draft.flags, needed)) draft = withFlag(draft, ruleset, needed);
  return draft;
}

/**
 * Turning a flag on adds those it needs and removes those it excludes. Turning it off removes those that depend on it.
 */
export function withFlagToggled(draft: Draft, ruleset: Ruleset, flag: Flag): Draft {
  return isOn(ruleset, draft.flags, flag)
    ? dropFlags(draft, ruleset, ({ id }) => isOn(ruleset, [id], flag))
    : withFlag(draft, ruleset, flag);
}

export function withOpponentFlagToggled(draft: Draft, ruleset: Ruleset, side: Opponent, flag: Flag): Draft {
  const { flags } = draft.others[side];
  const lacking = (unwanted: readonly Flag[]): Flag[] =>
    flags.filter((held) => !unwanted.includes(readAs(ruleset, held, opponentFlags(ruleset)) ?? held));
  const off = lacking([flag]);
  return withOpponentTiles(draft, side, {
    flags: off.length < flags.length ? off : [...lacking(meaningOf(ruleset, flag)?.excludes ?? []), flag],
  });
}
