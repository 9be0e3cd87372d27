// What the page hands to each of its views.
import type { HandState } from "../model/board.js";
import type { Draft } from "../model/draft.js";
import type { NamedRules } from "../model/input.js";
import type { PageState } from "../model/link.js";
import type { Undoable } from "./use-undo.js";

/**
 * Moves to another state. Another view opens with the `params` that it was left with. With `replace`, the browser's
 * history gains no entry.
 */
export type Go = (change: Partial<PageState>, how?: { replace?: boolean }) => void;

/** Switches to other rules, and perhaps to another view and hand. If that replaces unsaved house rules, the page offers them back. */
export type Adopt = (rules: NamedRules, view?: string, draft?: Draft) => void;

export interface ViewProps extends Pick<PageState, "rules" | "name" | "params">, Undoable {
  /** The draft under the rules in use. */
  handState: HandState;
  go: Go;
  adopt: Adopt;
}
