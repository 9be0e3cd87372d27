import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../model/draft.js";
import type { NamedRules } from "../model/input.js";
import type { Adopt, Go } from "../ui/view-props.js";
import { writeAddress } from "../ui/address.js";
import { writeLink, type PageState } from "../model/link.js";
import { Memory } from "./memory.js";
import { inView, locate, underRules, type AddressState } from "./moves.js";

interface Current extends AddressState {
  replaced?: NamedRules | undefined;
}

export interface PageControls extends Current {
  memory: Memory;
  /** The hand that the browser held before this visit, if any. */
  earlier: Draft | undefined;
  go: Go;
  adopt: Adopt;
  dismiss: () => void;
}

/** Takes up the state that the address holds. */
function follow(views: string[], memory: Memory): Current {
  const located = locate(location.hash, views, memory);
  const replaced = memory.hasShown(located.state) ? undefined : memory.displacedBy(located.state.rules);
  if (!located.fault) memory.keep(located.state);
  return { ...located, replaced };
}

function arrive(views: string[]): Pick<PageControls, "memory" | "earlier"> & { first: Current } {
  const memory = new Memory();
  const last = memory.last();
  memory.keep(last);
  return { memory, earlier: last.draft.hand.length > 0 ? last.draft : undefined, first: follow(views, memory) };
}

/** The page's state, kept in step with the address and with the browser's storage. */
export function usePageState(views: string[]): PageControls {
  const [{ memory, earlier, first }] = useState(() => arrive(views));
  const [current, setCurrent] = useState(first);
  // A plain effect waits for a paint, and would miss a link that is followed before it.
  useLayoutEffect(() => {
    const onMove = (): void => setCurrent(follow(views, memory));
    addEventListener("hashchange", onMove);
    return () => removeEventListener("hashchange", onMove);
  }, []);

  const moveTo = (state: PageState, replace: boolean, replaced: NamedRules | undefined): void => {
    // An address with no state would come back as whatever was remembered last.
    if (!location.hash) writeAddress(writeLink(current.state), true);
    writeAddress(writeLink(state), replace);
    memory.keep(state);
    setCurrent({ state, replaced });
  };
  const go: Go = (change, { replace = false } = {}) => {
    const state = { ...inView(current.state, change.view ?? current.state.view, memory), ...change };
    // The offer to restore replaced rules stays while a view merely fills in its own address.
    moveTo(state, replace, replace && !change.draft ? current.replaced : undefined);
  };
  const adopt: Adopt = (rules, view = current.state.view, draft = current.state.draft) =>
    moveTo({ ...underRules(inView(current.state, view, memory), rules), draft }, false, memory.displacedBy(rules));
  return { ...current, memory, earlier, go, adopt, dismiss: () => setCurrent({ state: current.state }) };
}
