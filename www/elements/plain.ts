// What both scripts draw without Preact: tiles in a sentence, and the text that stays where nothing can be drawn.
import { plainText } from "../app/embed/attributes.js";
import type { Labelled } from "../app/embed/scene.js";
import { EMBEDDED } from "../locales/page/figure.js";
import { say, type Language } from "../locales/page/phrases.js";
import { spanOf, type HandData } from "../tiles/layout.js";
import { element } from "../tiles/shape.js";
import { handElement, styleSheet, TILE_CSS } from "../tiles/view.js";
import blockCss from "./block.css";
import frameCss from "./frame.css";
import type { Request } from "./request.js";
import type { Settings } from "./settings.js";

/** Gives a root the styles of tiles in a sentence, or with `figureCss` those of a figure. */
export function dress(root: ShadowRoot, ...figureCss: string[]): void {
  const realm = root.ownerDocument.defaultView;
  // A test runner's imitation browser lays nothing out, and has no such sheets.
  if (!realm || !("replaceSync" in realm.CSSStyleSheet.prototype)) return;
  const sheets = [TILE_CSS, frameCss, ...(figureCss.length > 0 ? [...figureCss, blockCss] : [])];
  root.adoptedStyleSheets = sheets.map((css) => styleSheet(css, realm));
}

/** The hand as it was written, unseen, so that a copied sentence has its tiles. */
export const notation = ({ attributes }: Settings): HTMLElement =>
  element("span", { class: "notation", "aria-hidden": "true" }, plainText(attributes));

/** A box that knows its hand's length in tile widths, for the styles to fit the two together. */
export function spanning(box: HTMLElement, hand: HandData): HTMLElement {
  box.style.setProperty("--span", spanOf(hand).toFixed(2));
  return box;
}

const inlineTiles = (hand: HandData, lang: Language): HTMLElement =>
  spanning(element("span", { class: "frame inline" }, handElement(hand, lang)), hand);

/** The rest of a paragraph that the parser put inside the element. */
export const spilt = ({ isUnclosed }: Settings): Node[] => (isUnclosed ? [element("slot", {})] : []);

export function inlineNodes(settings: Settings, hand: HandData, asides: (string | Labelled)[], lang: Language): Node[] {
  const note = (text: string): Node => element("span", { class: "aside", lang }, ` ${text} `);
  return [
    ...(spanOf(hand) > 0 || asides.length === 0 ? [inlineTiles(hand, lang)] : []),
    notation(settings),
    ...asides.flatMap((aside) =>
      typeof aside === "string" ? note(aside) : [note(aside.label), inlineTiles(aside.tiles, lang)],
    ),
    ...spilt(settings),
  ];
}

/** The writer's own text, or else the notation, and then `after`. A problem keeps its answer folded. */
export function textNodes(settings: Settings, { figure, lang }: Request, ...after: Node[]): (Node | string)[] {
  const { attributes, hasText, hasQuestion, isUnclosed } = settings;
  const [written, slot] = [plainText(attributes), element("slot", {})];
  if (figure.show === "problem" && !hasQuestion) {
    const answer = element(
      "details",
      {},
      element("summary", {}, say(EMBEDDED.answer, lang)),
      `${figure.answer ?? ""} `,
      slot,
    );
    return [`${say(EMBEDDED.question, lang)} ${written}`, ...after, ...(figure.answer || hasText ? [answer] : [])];
  }
  return [hasText && !isUnclosed ? slot : written, ...after, ...spilt(settings)];
}
