// `mahjong-rules/elements`: importing it defines <mahjong-hand> and <mahjong-calculator>, where there is a DOM.
import type { AttributeName } from "../app/embed/attributes.js";
import type { CalculatorChange } from "./calculator.js";
import { defineElements, drawWith } from "./host.js";
import type { Defaults } from "./settings.js";
import { fullView } from "./view.js";

export { configure, mount } from "./host.js";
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

drawWith(fullView);
defineElements();
