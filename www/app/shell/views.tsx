import type { FunctionComponent } from "preact";
import type { SHELL } from "../../locales/page/shell.js";
import { Calculator } from "../calculator/calculator.js";
import { Compare } from "../compare/compare.js";
import { Play } from "../play/play.js";
import { Quick } from "../quick/quick.js";
import { HouseRules } from "../rules/house-rules.js";
import type { ViewProps } from "../ui/view-props.js";

/** The views in the order of their tabs. An id is part of every link to its view, and names its phrase. */
export const VIEWS: { id: keyof typeof SHELL; View: FunctionComponent<ViewProps> }[] = [
  { id: "hand", View: Calculator },
  { id: "quick", View: Quick },
  { id: "compare", View: Compare },
  { id: "rules", View: HouseRules },
  { id: "play", View: Play },
];
