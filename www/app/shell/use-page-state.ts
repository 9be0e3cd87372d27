import { useEffect, useState } from "preact/hooks";
import { ruleset } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";
import { emptyInput, rulesOf, type Input } from "../model/input.js";
import { writeAddress } from "./address.js";
import { readLink, writeLink, type LinkFault, type PageState } from "./link.js";
import { store, stored } from "./storage.js";

/** Moves to another state. Changing the view clears `params`; `replace` makes no new entry in the history. */
export type Go = (change: Partial<PageState>, how?: { replace?: boolean }) => void;

export function freshState(): PageState {
  const remembered = rulesOf({ ...(stored("rules") as Input) });
  const known = ifPossible(() => ruleset(remembered));
  return { view: "hand", input: emptyInput(known ? remembered : { rules: "tenhou" }), params: {} };
}

interface Located {
  state: PageState;
  fault?: LinkFault;
}

function locate(views: string[]): Located {
  const read = location.hash.length > 1 ? readLink(location.hash, views) : undefined;
  return typeof read === "object" ? { state: read } : { state: freshState(), fault: read };
}

/** The page's state, kept in step with the address. */
export function usePageState(views: string[]): Located & { go: Go } {
  const [located, setLocated] = useState(() => locate(views));
  useEffect(() => {
    const follow = (): void => setLocated(locate(views));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const go: Go = (change, { replace = false } = {}) => {
    const { state: before } = located;
    const state = { ...before, ...(change.view && change.view !== before.view ? { params: {} } : {}), ...change };
    // An address with no state would come back under whichever rules were remembered last.
    if (!location.hash) writeAddress(writeLink(before), true);
    writeAddress(writeLink(state), replace);
    if (JSON.stringify(rulesOf(state.input)) !== JSON.stringify(rulesOf(before.input))) store("rules", rulesOf(state.input));
    setLocated({ state });
  };
  return { ...located, go };
}
