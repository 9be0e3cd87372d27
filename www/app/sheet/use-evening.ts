import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ViewProps } from "../ui/view-props.js";
import { LONGEST_PACKED, newEvening, packed, unpacked, type Evening, type EveningFault } from "./evening.js";
import { allShelved, revised, shelve, shelved } from "./shelf.js";

type Games = Evening["games"];

export type Trouble = EveningFault | "notStored" | "tooLong";

/** The states on either side of one revision. They lapse when another tab changes the evening. */
interface Steps {
  of: string;
  before: Games[];
  after: Games[];
}

export interface EveningControls {
  evening: Evening;
  /** It came by a link, and this browser does not hold it. */
  isVisiting: boolean;
  trouble: Trouble | undefined;
  /** Stores new games at once, and puts them in the address. */
  keep: (games: Games) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** Goes back to a state from before this visit, and lets `redo` return. */
  retreat: (games: Games) => void;
  show: (evening: Evening) => void;
}

const markOf = ({ id, revision }: Evening): string => `${id}/${revision}`;

/** A number that changes whenever another tab stores something, or this one is shown again after it slept. */
function useStorageChanges(): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const count = (): void => setChanges((earlier) => earlier + 1);
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, count);
    return () => events.forEach((event) => removeEventListener(event, count));
  }, []);
  return changes;
}

/** The evening that the address holds as `sheet`, in its latest state; or else the last that was kept here. */
export function useEvening({ params, go }: Pick<ViewProps, "params" | "go">): EveningControls {
  const changes = useStorageChanges();
  const [blank] = useState(newEvening);
  const [steps, setSteps] = useState<Steps>();
  const [failure, setFailure] = useState<{ of: string; trouble: Trouble }>();
  const { evening, fault, isHeld } = useMemo(() => {
    const linked = params.sheet ? unpacked(params.sheet) : undefined;
    const given = typeof linked === "object" ? linked : undefined;
    const held = given ? shelved(given.id) : allShelved().evenings[0];
    // The link's is the later one if storing it failed.
    const isLinkLater = given && given.revision > (held?.revision ?? -Infinity);
    return {
      evening: isLinkLater ? given : (held ?? blank),
      fault: typeof linked === "string" ? linked : undefined,
      isHeld: Boolean(held),
    };
  }, [params.sheet, changes]);
  const mark = markOf(evening);
  // The address follows what another tab stores, so that a link which is copied is never stale.
  useLayoutEffect(() => {
    const sheet = packed(evening);
    if (!fault && evening.games.length > 0 && sheet !== params.sheet) go({ params: { sheet } }, { replace: true });
  }, [mark, params.sheet]);

  const { before = [], after = [] } = steps?.of === mark ? steps : {};
  const move = (games: Games, around: Omit<Steps, "of">): void => {
    const next = revised(evening, games);
    const sheet = packed(next);
    if (sheet.length > LONGEST_PACKED) return setFailure({ of: mark, trouble: "tooLong" });
    setFailure(shelve(next) ? undefined : { of: markOf(next), trouble: "notStored" });
    setSteps({ of: markOf(next), ...around });
    go({ params: { sheet } }, { replace: true });
  };
  const [earlier, later] = [before.at(-1), after.at(-1)];
  const retreat = (games: Games): void =>
    move(games, { before: before.slice(0, -1), after: [...after, evening.games] });
  const trouble = fault ?? (failure?.of === mark ? failure.trouble : undefined);
  return {
    evening,
    isVisiting: !isHeld && !trouble && evening.games.length > 0,
    trouble,
    keep: (games) => move(games, { before: [...before, evening.games], after: [] }),
    undo: earlier && (() => retreat(earlier)),
    redo: later && (() => move(later, { before: [...before, evening.games], after: after.slice(0, -1) })),
    retreat,
    show: (other) => go({ params: { sheet: packed(other) } }),
  };
}
