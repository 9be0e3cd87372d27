import { useState } from "preact/hooks";
import type { Draft } from "../model/draft.js";
import type { Change } from "../model/edits.js";
import { same } from "../model/same.js";

const UNDO_STEPS = 200;

export interface Undoable {
  change: Change;
  /** Absent when there is nothing to go back to. */
  undo: (() => void) | undefined;
}

/** Remembers each draft that is replaced, whoever replaced it, starting from `first`. */
export function useUndo(draft: Draft, onChange: Change, first = draft): Undoable {
  const [history] = useState({ earlier: [] as Draft[], current: first, forget: false });
  if (!same(history.current, draft)) {
    if (!history.forget) history.earlier = [...history.earlier.slice(1 - UNDO_STEPS), history.current];
    history.current = draft;
  }
  history.forget = false;
  const change: Change = (next, how) => {
    history.forget = how?.replace ?? false;
    onChange(next, how);
  };
  const undo = (): void => {
    history.forget = true;
    onChange(history.earlier.pop() ?? draft);
  };
  return { change, undo: history.earlier.length > 0 ? undo : undefined };
}
