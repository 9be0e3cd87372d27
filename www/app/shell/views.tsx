import type { FunctionComponent } from "preact";
import type { SHELL } from "../../locales/page/shell.js";
import { Calculator } from "../calculator/calculator.js";
import { viewOf } from "../model/link.js";
import type { ViewProps } from "../ui/view-props.js";
import { lazy, type Lazy } from "../ui/lazy.js";

interface View {
  /** It is part of every link to the view, and names its phrase. */
  id: keyof typeof SHELL;
  /** The view whose tab it shares, if it has none of its own. */
  beside?: keyof typeof SHELL;
  /** Its name among the views of its tab, where that is not the tab's. */
  label?: keyof typeof SHELL;
  View: FunctionComponent<ViewProps> & Partial<Pick<Lazy<ViewProps>, "preload">>;
}

/** The views in the order of their tabs. The page opens on the first, so only its code comes with the page. */
export const VIEWS: View[] = [
  { id: "hand", View: Calculator },
  { id: "sheet", label: "scoreSheet", View: lazy(async () => (await import("../sheet/sheet.js")).Sheet) },
  { id: "quick", beside: "sheet", View: lazy(async () => (await import("../quick/quick.js")).Quick) },
  { id: "compare", View: lazy(async () => (await import("../compare/compare.js")).Compare) },
  { id: "rules", label: "houseRules", View: lazy(async () => (await import("../rules/house-rules.js")).HouseRules) },
  { id: "guide", beside: "rules", View: lazy(async () => (await import("../guide/guide.js")).Guide) },
  { id: "play", View: lazy(async () => (await import("../play/play.js")).Play) },
];

/** The views that share a tab with this one, itself included. */
export function viewsBeside(view: string): View[] {
  const tab = VIEWS.find(({ id }) => id === view)?.beside ?? view;
  return VIEWS.filter(({ id, beside = id }) => beside === tab);
}

/** Fetches the code of the view that an address opens. */
export async function preloadView(fragment: string): Promise<void> {
  await VIEWS.find(({ id }) => id === viewOf(fragment))?.View.preload?.();
}
