import { drawTile, tileSize, type Placed } from "./art.js";
import { describeHand } from "./describe.js";
import { layOut, type HandData } from "./layout.js";
import { shape, toElement } from "./shape.js";

/** `--tile-width` sizes the tiles; left unset, they suit the text round them. */
const STYLES = `
.tile{display:block;flex:none;width:var(--tile-width,1.3em);height:auto;forced-color-adjust:none}
.tile.sideways{width:calc(var(--tile-width,1.3em)*${tileSize(true)[0] / tileSize()[0]})}
.tiles,.tile-group{display:inline-flex;flex-wrap:wrap;align-items:flex-end;direction:ltr}
.tiles{gap:calc(var(--tile-width,1.3em)*.3);vertical-align:middle;max-width:100%}`;

let sheet: CSSStyleSheet | undefined;

/** The one style sheet that every root holding tiles adopts. */
export function tileStyles(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
  }
  return sheet;
}

const originals = new Map<string, SVGElement>();

/** A tile, hidden from screen readers. Each look is drawn once and then cloned. */
export function tileElement(placed: Placed): SVGElement {
  const key = [placed.tile, placed.mark, Boolean(placed.sideways)].join();
  let original = originals.get(key);
  if (!original) {
    const viewBox = `0 0 ${tileSize(placed.sideways).join(" ")}`;
    const attributes = { class: placed.sideways ? "tile sideways" : "tile", viewBox, "aria-hidden": "true" };
    original = toElement(shape("svg", attributes, ...drawTile(placed)));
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
  const element = span("tiles", layOut(hand).map((group) => span("tile-group", group.map(tileElement))));
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", describeHand(hand, lang));
  return element;
}
