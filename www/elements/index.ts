// `mahjong-rules/elements`: importing it defines <mahjong-hand> and <mahjong-calculator>, where there is a DOM.
import type { AttributeName } from "../app/embed/attributes.js";
import type { CalculatorChange } from "./calculator.js";
import { attach, redrawAll, viewOf } from "./host.js";
import { defaults, type Defaults } from "./settings.js";

export type { CalculatorChange, Defaults };

/** The attributes of either element, for a framework's declarations of tags. */
export type HandAttributes = Partial<Record<AttributeName, string | number>>;

export interface MahjongCalculatorElement extends HTMLElement {
  addEventListener(
    type: "change",
    listener: (event: CustomEvent<CalculatorChange>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "mahjong-hand": HTMLElement;
    "mahjong-calculator": MahjongCalculatorElement;
  }
}

/** The tags that can hold a shadow root, and that wikis let through. */
const MARKUP = ":is(span, div, p)[data-mahjong]";

/** Draws every `<span data-mahjong>` in `root`. Call it again whenever more arrive; none is drawn twice. */
export function mount(root: ParentNode = document): void {
  if (root instanceof Element && root.matches(MARKUP)) attach(root);
  root.querySelectorAll(MARKUP).forEach(attach);
}

/** Sets what holds for every hand in the document, unless the hand or an ancestor says otherwise. */
export function configure(settings: Defaults): void {
  Object.assign(defaults, settings);
  if (typeof HTMLElement !== "undefined") redrawAll(document);
}

function define(name: string): void {
  if (customElements.get(name)) return;
  customElements.define(
    name,
    class extends HTMLElement {
      connectedCallback(): void {
        attach(this);
      }

      disconnectedCallback(): void {
        // An element that is only being moved is back by then, and keeps its state.
        queueMicrotask(() => this.isConnected || viewOf(this)?.clear());
      }
    },
  );
}

if (typeof HTMLElement !== "undefined") ["mahjong-hand", "mahjong-calculator"].forEach(define);
