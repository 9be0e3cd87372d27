// What one ruleset reads of a draft. The draft itself is never changed, so other rules find it whole.
import { canonical, ruleset as describe, type Field, type Flag, type PresetId } from "../../api/index.js";
import { ifPossible } from "./attempt.js";
import {
  editMelds,
  editTiles,
  EMPTY_DRAFT,
  HAND,
  meldsAt,
  OTHER_FIELDS,
  OWN_FIELDS,
  settled,
  tilesAt,
  WIN,
  withOpponentTiles,
  type Draft,
  type Place,
} from "./draft.js";
import { isUnlocked, opponentFlags, readAs } from "./flags.js";
import { changed, type Input, type Rules } from "./input.js";
import { OPPONENTS, type Side } from "./sides.js";
import { RulesContext } from "./rules-context.js";
import { inputOf } from "./written.js";

/** Something entered that these rules have no use for. */
export type LeftOut =
  | {
      kind: "field";
      field: string;
      opponents?: boolean;
      /** The tiles that are left out, where the rest of that place's tiles do count. */ tiles?: string[];
    }
  | { kind: "flag"; flag: Flag; opponents: boolean; readAs: Flag | undefined }
  | { kind: "options"; count: number }
  | { kind: "seat" | "across" | "redFives" };

export interface Fitted {
  rulesContext: RulesContext;
  /** The draft as these rules read it. */
  read: Draft;
  /** The same as an input of `score`: sorted, and with its winning tile apart. */
  input: Input;
  leftOut: LeftOut[];
}

type FitStep = (draft: Draft, rulesContext: RulesContext, leave: (thing: LeftOut) => void) => Draft;

const PLACES: Place[] = [
  HAND,
  WIN,
  ...OWN_FIELDS.map((field) => ({ field })),
  ...OPPONENTS.flatMap((side) => OTHER_FIELDS.map((field) => ({ field, side }))),
];

const fitSides: FitStep = (draft, rulesContext, leave) => {
  if (rulesContext.seating.self !== draft.seat) leave({ kind: "seat" });
  const seated = { ...draft, seat: rulesContext.seating.self };
  if (rulesContext.seats("across")) return seated;
  const unlessAcross = (side: Side | undefined): Side | undefined => (side === "across" ? undefined : side);
  const named = [draft.from, draft.liable, ...draft.melds.map(({ from }) => from)].includes("across");
  if (named || draft.fever.across || Object.values(draft.others.across).flat().length > 0) leave({ kind: "across" });
  const others = { ...draft.others, across: EMPTY_DRAFT.others.across };
  return {
    ...seated,
    others,
    from: unlessAcross(draft.from),
    liable: unlessAcross(draft.liable),
    fever: { ...draft.fever, across: 0 },
  };
};

const fitPlaces: FitStep = (given, rulesContext, leave) =>
  PLACES.reduce((draft, place) => {
    const { field, side } = place;
    const [entered, enteredMelds] = [tilesAt(draft, place), meldsAt(draft, place)];
    if (entered.length + enteredMelds.length === 0) return draft;
    const [tiles, melds] = [rulesContext.tilesAt(place), rulesContext.meldsAt(place)];
    const unread = entered.filter((_, index) => !tiles.some(({ at }) => at === index));
    const hasPlace = side ? rulesContext.ruleset.otherFields : rulesContext.ruleset.fields;
    if (unread.length > 0)
      leave({
        kind: "field",
        field,
        opponents: Boolean(side),
        tiles: tiles.length > 0 || hasPlace.includes(field as Field) ? unread : undefined,
      });
    if (melds.length < enteredMelds.length) leave({ kind: "field", field, opponents: true });
    const losesRed = (tile: string): boolean => tile.startsWith("0") && rulesContext.face(tile) !== tile;
    if ([...entered, ...enteredMelds.flatMap((meld) => meld.tiles)].some(losesRed)) leave({ kind: "redFives" });
    const withTiles = field === "melds" ? draft : editTiles(draft, place, () => tiles.map(({ item }) => item));
    return enteredMelds.length > 0 ? editMelds(withTiles, place, () => melds.map(({ item }) => item)) : withTiles;
  }, given);

const fitFlags: FitStep = (draft, { ruleset }, leave) => {
  const fitted = (flags: Flag[], opponents: boolean): Flag[] => {
    const read = flags.flatMap((flag) => {
      const plainer = readAs(ruleset, flag, opponents ? opponentFlags(ruleset) : ruleset.flags);
      if (plainer !== flag) leave({ kind: "flag", flag, opponents, readAs: plainer });
      return plainer ?? [];
    });
    return [...new Set(read)];
  };
  const own = { ...draft, flags: fitted(draft.flags, false) };
  return OPPONENTS.reduce(
    (next, side) => withOpponentTiles(next, side, { flags: fitted(draft.others[side].flags, true) }),
    own,
  );
};

const fitFacts: FitStep = (given, { ruleset }, leave) =>
  (["round", "repeats", "sticks", "liable", "wait", "winAs", "fever"] as const).reduce((draft, field) => {
    const entered = field === "fever" ? Object.values(draft.fever).some(Boolean) : draft[field] !== EMPTY_DRAFT[field];
    if (!entered || (ruleset.fields.includes(field) && isUnlocked(ruleset, draft.flags, field))) return draft;
    leave({ kind: "field", field });
    return { ...draft, [field]: EMPTY_DRAFT[field] };
  }, given);

const fitSmallInputs: FitStep = (draft, { ruleset: { inputs = [] } }, leave) => {
  const entered = Object.entries(draft.smallInputs ?? {});
  const read = entered.filter(([id]) => inputs.some((input) => input.id === id));
  for (const entry of entered) if (!read.includes(entry)) leave({ kind: "field", field: entry[0] });
  return read.length === entered.length ? draft : { ...draft, smallInputs: Object.fromEntries(read) };
};

export function fit(draft: Draft, rules: Rules): Fitted {
  const rulesContext = new RulesContext(draft, rules);
  const leftOut: LeftOut[] = [];
  const stepped = [fitSides, fitPlaces, fitFlags, fitFacts, fitSmallInputs].reduce(
    (next, step) => step(next, rulesContext, (thing) => leftOut.push(thing)),
    draft,
  );
  const read = settled({ ...stepped, called: draft.called }, rulesContext.ruleset.handSize);
  const input = inputOf(read, rulesContext.rules);
  const sorted = (text = ""): string => ifPossible(() => canonical(text)) ?? text;
  return {
    rulesContext,
    read,
    input: changed(input, { hand: sorted(input.hand), setAside: sorted(input.setAside) }),
    leftOut,
  };
}

/** A preset with those of the given options that it has and accepts. */
export function fitOptions(rules: PresetId, options: Rules["options"]): Rules {
  const accepted = (entries: [string, unknown][]): boolean =>
    Boolean(ifPossible(() => describe({ rules, options: Object.fromEntries(entries) })));
  const all = Object.entries(options ?? {});
  const singly = accepted(all) ? all : all.filter((entry) => accepted([entry]));
  return singly.length > 0 && accepted(singly) ? { rules, options: Object.fromEntries(singly) } : { rules };
}
