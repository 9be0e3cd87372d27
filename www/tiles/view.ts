import { drawTile, RAISE, tileSize, type Placed } from "./art.js";
import { describeHand } from "./describe.js";
import { GROUP_GAP, layOut, type HandData } from "./layout.js";
import { element, shape, toElement, type Shape } from "./shape.js";

/** `--tile-width` sizes the tiles; left unset, they suit the text round them. */
export const TILE_CSS = `
.tile{display:block;flex:none;width:var(--tile-width,1.3em);height:auto;forced-color-adjust:none}
.tile.sideways{width:calc(var(--tile-width,1.3em)*${tileSize(true)[0] / tileSize()[0]})}
.tile.lit{margin-bottom:calc(var(--tile-width,1.3em)*${RAISE})}
.tiles,.tile-group{display:inline-flex;flex-wrap:wrap;align-items:flex-end;direction:ltr}
.tiles{gap:calc(var(--tile-width,1.3em)*${GROUP_GAP});vertical-align:middle;max-width:100%}`;

const sheets = new WeakMap<object, Map<string, CSSStyleSheet>>();

/** A window's one sheet for some CSS, for any number of its roots to adopt. A strict `style-src` allows it. */
export function styleSheet(css: string, { CSSStyleSheet }: typeof globalThis = globalThis): CSSStyleSheet {
  const known = sheets.get(CSSStyleSheet) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(CSSStyleSheet, known.set(css, sheet));
  }
  return sheet;
}

export const tileStyles = (): CSSStyleSheet => styleSheet(TILE_CSS);

export function tileShape(placed: Placed): Shape {
  const viewBox = `0 0 ${tileSize(placed.sideways).join(" ")}`;
  const classes = ["tile", placed.sideways && "sideways", placed.lit && "lit"].filter(Boolean).join(" ");
  return shape("svg", { class: classes, viewBox, "aria-hidden": "true" }, ...drawTile(placed));
}

const originals = new Map<string, SVGElement>();

/** A tile, hidden from screen readers. Each look is drawn once and then cloned. */
export function tileElement(placed: Placed): SVGElement {
  const key = [placed.tile, placed.mark, Boolean(placed.sideways), Boolean(placed.lit)].join();
  let original = originals.get(key);
  if (!original) {
    original = toElement(tileShape(placed));
    originals.set(key, original);
  }
  return original.cloneNode(true) as SVGElement;
}

/** A hand that wraps like text and is read out as one picture. Its root must adopt `TILE_CSS`. */
export function handElement(hand: HandData, lang?: string): HTMLElement {
  const groups = layOut(hand).map((group) => element("span", { class: "tile-group" }, ...group.map(tileElement)));
  return element("span", { class: "tiles", role: "img", "aria-label": describeHand(hand, lang) }, ...groups);
}
