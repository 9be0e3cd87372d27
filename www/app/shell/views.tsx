import type { FunctionComponent } from "preact";
import type { SHELL } from "../../locales/page/shell.js";
import { Calculator } from "../calculator/calculator.js";
import type { Undoable } from "../calculator/use-undo.js";
import { Compare } from "../compare/compare.js";
import type { Reading } from "../model/board.js";
import { Play } from "../play/play.js";
import { Quick } from "../quick/quick.js";
import { HouseRules } from "../rules/house-rules.js";
import type { PageState } from "./link.js";
import type { Adopt, Go } from "./use-page-state.js";

export interface ViewProps extends Pick<PageState, "rules" | "name" | "params">, Undoable {
  /** The draft under the rules in use. */
  reading: Reading;
  go: Go;
  adopt: Adopt;
}

/** The views in the order of their tabs. An id is part of every link to its view, and names its phrase. */
export const VIEWS: { id: keyof typeof SHELL; View: FunctionComponent<ViewProps> }[] = [
  { id: "hand", View: Calculator },
  { id: "quick", View: Quick },
  { id: "compare", View: Compare },
  { id: "rules", View: HouseRules },
  { id: "play", View: Play },
];
