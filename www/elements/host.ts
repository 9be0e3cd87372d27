// Keeps an element or a span drawn as its attributes say. Its own children are never touched: they are the text
// that shows without us, and a framework may own them.
import { ARTICLE_ATTRIBUTES, readSettings } from "./settings.js";
import { View } from "./view.js";

const HOSTS = "mahjong-hand, mahjong-calculator, [data-mahjong]";

const views = new WeakMap<Node, View>();
let observer: MutationObserver | undefined;

export const viewOf = (host: Element): View | undefined => views.get(host);

function redraw(host: Element): void {
  views.get(host)?.show(readSettings(host));
}

export function redrawAll(root: ParentNode): void {
  root.querySelectorAll(HOSTS).forEach(redraw);
}

function onMutations(records: MutationRecord[]): void {
  const elements = records.map(({ target }) => (target instanceof Element ? target : target.parentElement));
  for (const element of new Set(elements)) {
    if (!element) continue;
    redraw(element.closest(HOSTS) ?? element);
    redrawAll(element);
  }
}

function watch(host: Element): void {
  if (!observer) {
    observer = new MutationObserver(onMutations);
    observer.observe(document, { subtree: true, attributeFilter: ARTICLE_ATTRIBUTES });
  }
  observer.observe(host, { subtree: true, attributes: true, childList: true, characterData: true });
}

/** Draws at once, so that a hand which the parser has just met is never painted as text. */
export function attach(host: Element): void {
  // A shadow root that is not ours belongs to another copy of this script.
  if (!host.shadowRoot) {
    views.set(host, new View(host.attachShadow({ mode: "open" })));
    watch(host);
  }
  redraw(host);
}
