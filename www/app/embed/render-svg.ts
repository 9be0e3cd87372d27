import type { DrawnHand } from "../../tiles/hand-data.js";
import { HAN } from "../../tiles/lettering/han.js";
import { renderWith, type DrawnFigure, type DrawnPattern, type PictureOptions } from "./picture.js";

/**
 * A hand as a standalone SVG picture with alt text: its tiles and its table, and its score or waits if `show` asks for
 * them. It needs no DOM, and its reader needs no font.
 *
 * @example renderSvg({ rules: "tenhou", hand: "23m456p789s11122z", win: "1m", by: "tsumo" }, { show: "score" })
 */
export function renderSvg(figure: DrawnFigure, options?: PictureOptions): string;
/** @example renderSvg("23m456p789s11z (555s)", { tileWidth: 32 }) */
export function renderSvg(hand: string | DrawnHand, options?: PictureOptions): string;
/** @example renderSvg({ rules: "tenhou", pattern: "ittsu" }) */
export function renderSvg(pattern: DrawnPattern, options?: PictureOptions): string;
export function renderSvg(hand: string | DrawnFigure | DrawnPattern, options?: PictureOptions): string {
  return renderWith(HAN, hand, options);
}
