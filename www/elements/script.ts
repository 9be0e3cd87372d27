// The classic script: the elements, spans drawn as they arrive, and the global `MahjongRules`.
import * as api from "../entries/index.js";
import { configure, mount } from "./index.js";

/** Whether this is the copy that the site serves, and so has the calculator beside it. */
declare const BESIDE_PAGE: boolean;

function start(): void {
  const script = document.currentScript as HTMLScriptElement | null;
  const { rules, options, lang, theme, site } = script?.dataset ?? {};
  configure({
    rules,
    options,
    lang,
    theme,
    site: site ?? (BESIDE_PAGE && script?.src ? new URL(".", script.src).href : undefined),
  });
  mount();
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) if (node instanceof Element) mount(node);
  }).observe(document, { subtree: true, childList: true });
}

// Each pasted snippet brings its own script line. The first serves them all.
const globals = globalThis as { MahjongRules?: { mount?: unknown } };
if (!globals.MahjongRules?.mount) {
  globals.MahjongRules = { ...api, configure, mount } as object;
  start();
}
