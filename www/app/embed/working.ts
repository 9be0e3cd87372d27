// What the engine works out for each kind of figure.
import {
  inspect,
  price,
  rulesets,
  score,
  type Analysis,
  type NoWin,
  type PresetId,
  type PriceInput,
  type Ruleset,
  type Win,
} from "../../api/index.js";
import { readField } from "../../tiles/hand-data.js";
import { looseTiles } from "../../tiles/plain-hand.js";
import { entryFor, type Entry } from "../compare/entries.js";
import type { Question } from "../model/advice.js";
import { boardOf, type Board } from "../model/board.js";
import { described } from "../model/described.js";
import type { Input } from "../model/input.js";
import { read } from "../model/slots.js";
import { analysisOf } from "../model/verdict.js";
import { checkReadable, draftOf } from "../model/written.js";
import { refuseFigure, type Figure } from "./figure.js";
import { problemQuestion } from "./problem-question.js";

export interface ProblemWorking {
  show: "problem";
  board: Board;
  answer: readonly string[];
  analysis: Analysis;
  /** It is put to `advise` only once the reader has answered, so that an article of many problems opens at once. */
  question: Question;
}

export type Working =
  | { show: "score"; board: Board; result: Win | NoWin }
  | { show: "waits"; board: Board; analysis: Analysis }
  | { show: "compare"; entries: Entry[] }
  | { show: "payments"; ruleset: Ruleset; count: PriceInput; result: Win }
  | ProblemWorking;

function problemOf(input: Input, figure: Figure): ProblemWorking {
  const analysis = analysisOf(input);
  if (!analysis.discards?.length) refuseFigure("wrong-tile-count", "hand", "needsDraw");
  const answer = looseTiles(figure.answer, "answer", readField);
  const held = read(input, { field: "hand" }).tiles;
  const tile = answer.find((face) => !held.includes(face));
  if (tile) refuseFigure("not-in-hand", "answer", "notHeld", { tile });
  return { show: "problem", board: boardOf(input), answer, analysis, question: problemQuestion(input, figure) };
}

/** Each ruleset leaves out what it does not read. A flag or option that none of them has is a mistake, though. */
function entriesOf(input: Input, presets: readonly PresetId[]): Entry[] {
  const all = rulesets();
  const flags = input.flags?.filter((flag) => !all.some((known) => known.flagRules.some(({ id }) => id === flag)));
  const options = Object.entries(input.options ?? {}).filter(
    ([name]) => !all.some((known) => known.options.some(({ id }) => id === name)),
  );
  const compared = presets.length > 0 ? presets : all.map(({ id }) => id);
  for (const rules of compared) inspect({ rules, flags, options: Object.fromEntries(options) });
  checkReadable({ ...input, options: undefined });
  // A writer names seats and not sides, so each table reads the names by itself.
  return compared.map((rules) => entryFor(draftOf({ ...input, rules, options: undefined }), rules, input.options));
}

/** `input` holds the drawn tile in its hand. Throws `MahjongError`. */
export function workingOf(figure: Figure, input: Input): Working | undefined {
  const { show } = figure;
  switch (show) {
    case "score":
      return { show, result: score(input), board: boardOf(input) };
    case "waits":
      return { show, analysis: analysisOf(input), board: boardOf(input) };
    case "problem":
      return problemOf(input, figure);
    case "compare":
      return { show, entries: entriesOf(input, figure.presets) };
    case "payments": {
      // Tiles may lie above a count, but have no say in it.
      const { hand, win, ...parties } = input;
      const count = { ...figure.count, ...parties };
      return { show, count, result: price(count), ruleset: described(input) };
    }
    default:
      return undefined;
  }
}
