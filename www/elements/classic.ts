// What both classic scripts do: define the elements, draw spans as they arrive, and make the global `MahjongRules`.
import { arrive, configure, defineElements, drawWith, hostsIn, mount, type ViewMaker } from "./host.js";

/** Whether this is the copy that the site serves, and so has the calculator beside it. */
declare const BESIDE_PAGE: boolean;

export const HAND_OVER = Symbol.for("mahjong-rules.hand-over");

interface Shared {
  mount?: unknown;
  /** The light script's way to take the full one's views. */
  [HAND_OVER]?: (views: ViewMaker) => void;
}

export const globals = globalThis as { MahjongRules?: Shared };

export function start(views: ViewMaker, exported: object): void {
  const script = document.currentScript as HTMLScriptElement | null;
  const { rules, options, lang, theme, site } = script?.dataset ?? {};
  const beside = BESIDE_PAGE && script?.src ? new URL(".", script.src).href : undefined;
  globals.MahjongRules = { ...exported, configure, mount } as Shared;
  drawWith(views);
  configure({ rules, options, lang, theme, site: site ?? beside });
  defineElements();
  hostsIn(document).forEach(arrive);
  new MutationObserver((records) => {
    new Set(records.flatMap(({ addedNodes }) => [...addedNodes].flatMap(hostsIn))).forEach(arrive);
  }).observe(document, { subtree: true, childList: true });
}
