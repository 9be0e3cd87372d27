import { drawTile, tileSize, type Placed } from "./art.js";
import { describeHand } from "./describe.js";
import { layOut, type HandData } from "./layout.js";
import { shape, toElement, type Shape } from "./shape.js";

/** `--tile-width` sizes the tiles; left unset, they suit the text round them. */
const STYLES = `
.tile{display:block;flex:none;width:var(--tile-width,1.3em);height:auto;forced-color-adjust:none}
.tile.sideways{width:calc(var(--tile-width,1.3em)*${tileSize(true)[0] / tileSize()[0]})}
.tiles,.tile-group{display:inline-flex;flex-wrap:wrap;align-items:flex-end;direction:ltr}
.tiles{gap:calc(var(--tile-width,1.3em)*.3);vertical-align:middle;max-width:100%}`;

const sheets = new Map<string, CSSStyleSheet>();

/** The one sheet for some CSS, for any number of roots to adopt. A strict `style-src` allows it. */
export function styleSheet(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

export const tileStyles = (): CSSStyleSheet => styleSheet(STYLES);

export function tileShape(placed: Placed): Shape {
  const viewBox = `0 0 ${tileSize(placed.sideways).join(" ")}`;
  return shape(
    "svg",
    { class: placed.sideways ? "tile sideways" : "tile", viewBox, "aria-hidden": "true" },
    ...drawTile(placed),
  );
}

const originals = new Map<string, SVGElement>();

/** A tile, hidden from screen readers. Each look is drawn once and then cloned. */
export function tileElement(placed: Placed): SVGElement {
  const key = [placed.tile, placed.mark, Boolean(placed.sideways)].join();
  let original = originals.get(key);
  if (!original) {
    original = toElement(tileShape(placed));
    originals.set(key, original);
  }
  return original.cloneNode(true) as SVGElement;
}

function span(className: string, children: Node[]): HTMLSpanElement {
  const element = document.createElement("span");
  element.className = className;
  element.append(...children);
  return element;
}

/** A hand that wraps like text and is read out as one picture. Its root must adopt `tileStyles()`. */
export function handElement(hand: HandData, lang?: string): HTMLSpanElement {
  const element = span(
    "tiles",
    layOut(hand).map((group) => span("tile-group", group.map(tileElement))),
  );
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", describeHand(hand, lang));
  return element;
}
