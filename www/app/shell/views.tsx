import type { FunctionComponent, VNode } from "preact";
import type { SHELL } from "../../locales/page/shell.js";
import { Calculator } from "../calculator/calculator.js";
import { Compare } from "../compare/compare.js";
import { Play } from "../play/play.js";
import { Quick } from "../quick/quick.js";
import { HouseRules } from "../rules/house-rules.js";
import type { PageState } from "./link.js";
import type { Go } from "./use-page-state.js";

export interface ViewProps extends Omit<PageState, "view"> {
  go: Go;
}

function HandView({ input, go }: ViewProps): VNode {
  return <Calculator input={input} onChange={(next, how) => go({ input: next }, how)} />;
}

/** The views in the order of their tabs. An id is part of every link to its view, and names its phrase. */
export const VIEWS: { id: keyof typeof SHELL; View: FunctionComponent<ViewProps> }[] = [
  { id: "hand", View: HandView },
  { id: "quick", View: Quick },
  { id: "compare", View: Compare },
  { id: "rules", View: HouseRules },
  { id: "play", View: Play },
];
