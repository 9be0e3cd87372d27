// A figure as a standalone SVG. It needs no DOM.
import type { LineId, PresetId, Rules } from "../../api/index.js";
import { buffers } from "../../api/memory.js";
import { checkSettings, isObject, ofType, refuse, wholeNumber } from "../../api/settings.js";
import { pickLanguage, type Language } from "../../locales/page/phrases.js";
import { handBlock } from "../../tiles/blocks.js";
import type { DrawnHand } from "../../tiles/hand-data.js";
import type { HanOutlines } from "../../tiles/lettering/outlines.js";
import { pictureFrom, type Picture } from "../../tiles/picture.js";
import type { FigureFacts } from "./additions.js";
import { SHOWS, type Show } from "./attributes.js";
import { isText, type Figure } from "./figure.js";
import { sceneBlock, TILE } from "./scene-picture.js";
import { asidesOf, sceneOf } from "./scene.js";
import { describeScene } from "./summary.js";

/** A position, with what a figure can say beside it. */
export type DrawnFigure = DrawnHand & FigureFacts;

/** A pattern, which is drawn as its example under those rules. */
export interface DrawnPattern extends Partial<Rules> {
  pattern: LineId;
}

export interface PictureOptions {
  /** The language of the picture and its alt text: `en` (the default), `ja` or `zh-Hans`. */
  lang?: string | undefined;
  /** Alt text of your own, in place of the picture in words. */
  alt?: string | undefined;
  /** The width of one upright tile in pixels; 40 by default. */
  tileWidth?: number | undefined;
  /** What to draw with the tiles. */
  show?: Exclude<Show, "calculator"> | undefined;
  /** The presets of a comparison; all of them by default. */
  compare?: readonly PresetId[] | undefined;
  caption?: string | undefined;
  /** Draws the spaces of `hand` as gaps, and its melds where they are written. */
  gaps?: boolean | undefined;
  /** The tiles to point out. */
  highlight?: string | undefined;
}

const WIDEST_TILE = 10_000;

/** Tiles with nothing to say beside them are a bare strip, which can stand in a sentence. */
export function pictureOf(
  figure: Figure,
  lang: Language,
  han: HanOutlines,
  look: Pick<PictureOptions, "alt" | "tileWidth"> = {},
): Picture {
  const scene = sceneOf(figure, lang);
  const isBare = !scene.working && asidesOf(scene, figure).length === 0;
  const alt = look.alt ?? describeScene(isBare ? { ...scene, facts: [], rules: [] } : scene, lang);
  const block = isBare ? handBlock(scene.hand, TILE) : sceneBlock(scene, lang, han);
  return pictureFrom(block, alt, (look.tileWidth ?? TILE) / TILE);
}

function checkOptions(options: PictureOptions): void {
  const checkedLater = (): void => {};
  const shows = SHOWS.filter((show) => show !== "calculator");
  checkSettings(options, {
    lang: isText,
    alt: isText,
    tileWidth: wholeNumber(1, WIDEST_TILE),
    show(value, field) {
      isText(value, field);
      const [name, choices] = [value as string, shows.join(", ")];
      if (!shows.some((show) => show === name))
        refuse("unknown-value", field, { name, choices }, `"${name}" is not one of ${choices}`);
    },
    compare(value, field) {
      ofType("array", Array.isArray)(value, field);
      if (options.show !== "compare") refuse("field-not-read", field, {}, 'it needs show: "compare"');
    },
    caption: checkedLater,
    gaps: checkedLater,
    highlight: checkedLater,
  });
}

/** `renderSvg`, with the outlines that its caller can afford. */
export function renderWith(
  han: HanOutlines,
  hand: string | DrawnFigure | DrawnPattern,
  options: PictureOptions = {},
): string {
  checkOptions(options);
  const given: Partial<DrawnFigure & DrawnPattern> = typeof hand === "string" ? { hand } : hand;
  ofType("object", isObject)(given, "");
  const { drawn, turn, scores, riichiAt, answer, count, pattern, rules, ...fields } = given;
  const position = (pattern ? { hand: "", ...fields } : fields) as DrawnHand;
  // Without rules the engine sees only the tiles, so a misspelt field would pass unnoticed.
  if (!rules) checkSettings(position, Object.fromEntries(buffers().names.keys.map((name) => [name, () => {}])));
  const { show, compare, caption, gaps, highlight, lang } = options;
  // The input of `score` has to say `by`, so that alone does not ask for more than the tiles.
  if (!show && !position.from) position.by = undefined;
  const presets = compare ?? (rules && show !== "compare" ? [rules] : []);
  const figure = { drawn, turn, scores, riichiAt, answer, count, pattern, caption, gaps, highlight, presets, position };
  return pictureOf({ ...figure, show: show ?? "tiles" }, pickLanguage(lang), han, options).svg;
}
