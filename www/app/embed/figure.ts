// What a writer asks to have drawn, at any level of embedding, and the faults of it that the engine never sees.
import { MahjongError, type ErrorCode, type PresetId, type Seat } from "../../api/index.js";
import { buffers } from "../../api/memory.js";
import { checkSettings, isObject, ofType, refuse, wholeNumber, type Check } from "../../api/settings.js";
import { FIGURE_FAULTS } from "../../locales/page/figure.js";
import { say, type Phrase } from "../../locales/page/phrases.js";
import type { DrawnHand } from "../../tiles/hand-data.js";
import { DEFAULT_PRESET } from "../model/input.js";
import { WINDS } from "../model/sides.js";
import type { Additions } from "./additions.js";
import { additionsFrom, attributeOf, fieldsFrom, SHOWS, words, type Attributes, type Show } from "./attributes.js";

export interface Figure extends Additions {
  show: Show;
  /** The presets that the writer named, which may be none. */
  presets: readonly PresetId[];
  /** Only what was written, and not yet checked. Its `rules` is not read. */
  position: DrawnHand;
  caption?: string | undefined;
}

export function figureFrom(attributes: Attributes, show: Show): Figure {
  const { rules, ...position } = fieldsFrom(attributes);
  const presets = words(attributes.rules?.toLowerCase() ?? "") as PresetId[];
  return {
    ...additionsFrom(attributes),
    show,
    presets,
    position: { hand: "", ...position },
    caption: attributes.caption,
  };
}

/** The preset that a figure is scored under. A build with only some games may lack the usual default. */
export const presetOf = ({ presets }: Figure): PresetId => presets[0] ?? buffers().names.presets[0] ?? DEFAULT_PRESET;

/** An error that brings its own sentence in each language. */
export interface FigureFault extends MahjongError {
  phrase: Phrase;
}

export function refuseFigure(
  code: ErrorCode,
  field: string,
  fault: keyof typeof FIGURE_FAULTS,
  values: Record<string, string> = {},
): never {
  const phrase = FIGURE_FAULTS[fault];
  const message = say(phrase, "en", { name: field, ...values });
  throw Object.assign(new MahjongError({ code, field, params: { name: attributeOf(field), ...values }, message }), {
    phrase,
  });
}

const FARTHEST_TURN = 99;
const LARGEST_SCORE = 999_999_999;

function bySeat(check: Check): Check {
  return (value, field) => {
    ofType("object", isObject)(value, field);
    for (const [name, item] of Object.entries(value as object)) {
      const choices = WINDS.join(", ");
      if (!WINDS.includes(name as Seat))
        refuse("unknown-value", field, { name, choices }, `"${name}" is not one of ${choices}`);
      if (item !== undefined) check(item, `${field}.${name}`);
    }
  };
}

export const isText: Check = (value, field) => ofType("string", (given) => typeof given === "string")(value, field);

function checkTypes({ show, presets, position, ...additions }: Figure): void {
  checkSettings(additions, {
    drawn: isText,
    turn: wholeNumber(1, FARTHEST_TURN),
    scores: bySeat(wholeNumber(-LARGEST_SCORE, LARGEST_SCORE)),
    riichiAt: bySeat(wholeNumber(1, FARTHEST_TURN)),
    answer: isText,
    count: ofType("object", isObject),
    gaps: ofType("boolean", (value) => typeof value === "boolean"),
    highlight: isText,
    pattern: isText,
    caption: isText,
  });
}

/** The kinds of figure that have a place for an addition. */
function showsWith(name: keyof Additions): readonly Show[] {
  if (name === "answer") return ["problem"];
  if (name === "count") return ["payments"];
  if (name === "pattern") return ["tiles", "score", "compare", "calculator"];
  return name === "drawn" ? ["tiles", "waits", "problem"] : SHOWS.filter((show) => show !== "calculator");
}

/** Refuses what would otherwise be dropped in silence. */
export function checkFigure(figure: Figure): void {
  checkTypes(figure);
  const { show, presets, position, caption, ...additions } = figure;
  if (presets.length > 1 && show !== "compare") refuseFigure("field-not-read", "rules", "severalRules");
  if (show === "problem" && position.win) refuseFigure("field-not-read", "win", "useInstead", { show, other: "drawn" });
  if (figure.drawn && ["score", "compare", "calculator"].includes(show))
    refuseFigure("field-not-read", "drawn", "useInstead", { show, other: "win" });
  for (const [name, value] of Object.entries(additions)) {
    const shows = showsWith(name as keyof Additions);
    if (value && !shows.includes(show)) refuseFigure("field-not-read", name, "needsShow", { shows: shows.join(" / ") });
  }
}
