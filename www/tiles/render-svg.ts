import { handData, type DrawnHand } from "./hand-data.js";
import { handPicture, type PictureOptions } from "./picture.js";

/**
 * A hand as a standalone SVG picture with alt text. It needs no DOM.
 *
 * @example renderSvg({ hand: "23m456p789s11z (555s)", win: "1m" }, { tileWidth: 32 })
 */
export function renderSvg(hand: string | DrawnHand, options?: PictureOptions): string {
  return handPicture(handData(typeof hand === "string" ? { hand } : hand), options);
}
