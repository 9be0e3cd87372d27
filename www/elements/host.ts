// Keeps an element or a span drawn as its attributes say. Its own children are never replaced: they are the text
// that shows without us, and a framework may own them.
import { pacer } from "./pace.js";
import { ARTICLE_ATTRIBUTES, defaults, HOSTS, readSettings, type Defaults, type Settings } from "./settings.js";

/** What fills one shadow root. */
export interface View {
  show(settings: Settings): void;
  /** Ends whatever is still running, such as a simulation. */
  clear(): void;
}

export type ViewMaker = (root: ShadowRoot) => View;

interface Drawing {
  root: ShadowRoot;
  view?: View;
  madeBy?: ViewMaker;
  /** What was last shown, and where. A style sheet serves only the document that it was made for. */
  shown?: { key: string; document: Document } | undefined;
}

const drawings = new WeakMap<Node, Drawing>();
const watched = new WeakSet<Document>();
let makeView: ViewMaker;
let edits: MutationObserver | undefined;

/** Sets what draws. The light script hands over to the full one by this. */
export function drawWith(maker: ViewMaker): void {
  makeView = maker;
}

/** `instanceof` knows only this window's elements. */
const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

export function hostsIn(root: Node): Element[] {
  const inside = "querySelectorAll" in root ? (root as ParentNode).querySelectorAll(HOSTS) : [];
  return isElement(root) && root.matches(HOSTS) ? [root, ...inside] : [...inside];
}

function redraw(host: Element): void {
  const drawing = drawings.get(host);
  if (!drawing) return;
  watch(host.ownerDocument);
  const settings = readSettings(host);
  const key = JSON.stringify(settings);
  const { view, madeBy, shown } = drawing;
  if (madeBy === makeView && shown?.key === key && shown.document === host.ownerDocument) return;
  drawing.view = view && madeBy === makeView ? view : makeView(drawing.root);
  drawing.madeBy = makeView;
  drawing.shown = { key, document: host.ownerDocument };
  drawing.view.show(settings);
}

function onEdits(records: MutationRecord[]): void {
  for (const element of new Set(records.map(({ target }) => (isElement(target) ? target : target.parentElement)))) {
    if (!element) continue;
    redraw(element.closest(HOSTS) ?? element);
    hostsIn(element).forEach(redraw);
  }
}

/** A span is told of neither: that it has gone to another document, or that text now follows its end tag. */
function onMoves(records: MutationRecord[]): void {
  for (const { target, removedNodes, previousSibling } of records) {
    const left = target.ownerDocument ?? target;
    for (const node of removedNodes) if (node.ownerDocument !== left) hostsIn(node).forEach(redraw);
    if (previousSibling && isElement(previousSibling)) redraw(previousSibling);
  }
}

function watch(owner: Document): void {
  if (watched.has(owner)) return;
  watched.add(owner);
  new MutationObserver(onEdits).observe(owner, { subtree: true, attributeFilter: ARTICLE_ATTRIBUTES });
  new MutationObserver(onMoves).observe(owner, { subtree: true, childList: true });
}

/** A host's shortcuts cannot see into a shadow root, and so would take what is typed into our controls for their own. */
function keepKeys(root: ShadowRoot): void {
  const keep = (event: Event): void => {
    const { key, ctrlKey, metaKey, target } = event as KeyboardEvent;
    const isControl = (target as Element).matches("input, select, button") && root.contains(target as Node);
    // A dialog round us still has to close, and to hold the focus.
    if (isControl && key !== "Escape" && key !== "Tab" && !ctrlKey && !metaKey) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, keep);
}

function attach(host: Element): void {
  // A shadow root that is not ours belongs to another copy of this script.
  if (!host.shadowRoot) {
    const root = host.attachShadow({ mode: "open" });
    drawings.set(host, { root });
    keepKeys(root);
    edits ??= new MutationObserver(onEdits);
    edits.observe(host, { subtree: true, attributes: true, childList: true, characterData: true });
  }
  redraw(host);
}

const attachPaced = pacer(attach);

/** Draws at once, so that a hand which the parser has just met is never painted as text, unless a crowd of figures comes. */
export function arrive(host: Element): void {
  const isNewFigure = drawings.get(host)?.madeBy !== makeView && host.matches("[show], [data-show]");
  if (isNewFigure && !host.matches('[show="tiles"], [data-show="tiles"], [data-show=""]')) attachPaced(host);
  else attach(host);
}

/** Draws every hand in `root` at once, in any document. Call it again whenever more arrive; none is drawn twice. */
export function mount(root: ParentNode = document): void {
  hostsIn(root).forEach(attach);
}

/** Sets what holds for every hand in the document, unless the hand or an ancestor says otherwise. */
export function configure(settings: Defaults): void {
  Object.assign(defaults, settings);
  if (typeof HTMLElement !== "undefined") hostsIn(document).forEach(redraw);
}

function release(host: Element): void {
  const drawing = drawings.get(host);
  if (!drawing || host.isConnected) return;
  drawing.view?.clear();
  drawing.shown = undefined;
}

export function defineElements(): void {
  if (typeof HTMLElement === "undefined") return;
  for (const name of ["mahjong-hand", "mahjong-calculator"].filter((tag) => !customElements.get(tag))) {
    customElements.define(
      name,
      class extends HTMLElement {
        connectedCallback(): void {
          arrive(this);
        }

        disconnectedCallback(): void {
          // An element that is only being moved is back by then, and keeps its state.
          queueMicrotask(() => release(this));
        }
      },
    );
  }
}
