// A view can send the user to the Hand view for some tiles, and take them up when it is shown again.
import type { Input } from "../model/input.js";

export interface Errand {
  /** The view that waits for the tiles, and what it says that they are for. */
  view: string;
  purpose: string;
  needsWin: boolean;
  /** The hand, once the user has brought it back. */
  brought?: Input;
}

export const errands: { current?: Errand | undefined } = {};
