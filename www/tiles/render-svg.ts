import { buffers } from "../api/memory.js";
import { checkSettings, ofType, wholeNumber } from "../api/settings.js";
import { handData, type DrawnHand } from "./hand-data.js";
import { handPicture, type PictureOptions } from "./picture.js";

const WIDEST_TILE = 10_000;

/** Without rules the engine sees only the tiles, so a misspelt field would pass unnoticed. */
function checkFieldNames(hand: unknown): void {
  checkSettings(hand, Object.fromEntries(buffers().names.keys.map((name) => [name, () => {}])));
}

/**
 * A hand as a standalone SVG picture with alt text. It needs no DOM.
 *
 * @example renderSvg({ hand: "23m456p789s11z (555s)", win: "1m" }, { tileWidth: 32 })
 */
export function renderSvg(hand: string | DrawnHand, options: PictureOptions = {}): string {
  const drawn = typeof hand === "string" ? { hand } : hand;
  const text = ofType("string", (value) => typeof value === "string");
  checkSettings(options, { lang: text, alt: text, tileWidth: wholeNumber(1, WIDEST_TILE) });
  if (!drawn?.rules) checkFieldNames(drawn);
  return handPicture(handData(drawn), options);
}
