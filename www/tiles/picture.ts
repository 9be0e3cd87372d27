import { drawTile, tileSize } from "./art.js";
import { describeHand } from "./describe.js";
import { moved } from "./ink.js";
import { layOut, type HandData } from "./layout.js";
import { shape, SVG_NAMESPACE, toMarkup, type Shape } from "./shape.js";

export interface PictureOptions {
  /** The language of the alt text: `en` (the default), `ja` or `zh-Hans`. */
  lang?: string | undefined;
  /** Alt text of your own, in place of the list of tiles. */
  alt?: string | undefined;
  /** The width of one upright tile in pixels; 40 by default. */
  tileWidth?: number | undefined;
}

const GROUP_GAP = 90;

/** A hand as a standalone SVG document, with no fonts, styles or ids to clash with its host. */
export function handPicture(hand: HandData, { lang, alt, tileWidth = 40 }: PictureOptions = {}): string {
  const [uprightWidth, height] = tileSize();
  const drawn: Shape[] = [];
  let width = 0;
  for (const group of layOut(hand)) {
    if (width > 0) width += GROUP_GAP;
    for (const placed of group) {
      const [across, down] = tileSize(placed.sideways);
      drawn.push(moved(`translate(${width} ${height - down})`, ...drawTile(placed)));
      width += across;
    }
  }
  const pixels = (units: number): number => Math.round((units * tileWidth) / uprightWidth);
  const label = alt ?? describeHand(hand, lang);
  const attributes = {
    xmlns: SVG_NAMESPACE,
    viewBox: `0 0 ${width} ${height}`,
    width: pixels(width),
    height: pixels(height),
    role: "img",
    "aria-label": label,
  };
  return toMarkup(shape("svg", attributes, shape("title", {}, label), ...drawn));
}
