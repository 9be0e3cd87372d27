// What each view of the page has to embed, and the attributes that say it.
import { rulesets, type LineId, type PresetId, type Ruleset, type Seat } from "../../api/index.js";
import { handData } from "../../tiles/hand-data.js";
import { layOut } from "../../tiles/layout.js";
import { handStateOf, type HandState } from "../model/board.js";
import { draftFromTable } from "../model/edits.js";
import { fit, fitOptions } from "../model/fit.js";
import { changed, type Input, type Rules } from "../model/input.js";
import { writeLink, type PageState } from "../model/link.js";
import { patternsOf } from "../model/patterns.js";
import { verdictOn } from "../model/verdict.js";
import { turnOf, type TableSnapshot } from "../play/game.js";
import { draftFromView, tilesIn } from "../play/position.js";
import { discardQuestion } from "../play/practice/discard-question.js";
import { quizIn } from "../play/practice/progress.js";
import { scoringQuestion } from "../play/practice/scoring-question.js";
import { progressOf, readSeed } from "../play/progress.js";
import { riichiPlace } from "../play/seats.js";
import { countOf } from "../quick/count.js";
import type { FigureFacts } from "./additions.js";
import { attributesFrom, isPlain, type Attributes, type Show } from "./attributes.js";

export interface Subject {
  handState: HandState;
  input: Input;
  facts: FigureFacts;
  /** The pattern that it is the example of. Its code then names that, and not the tiles. */
  pattern?: LineId;
  /** What it can show, the most telling first. */
  shows: [Show, ...Show[]];
  /** The fragment that opens it in the calculator. */
  fragment: string;
}

function showsOf(handState: HandState): Subject["shows"] {
  const { error, result, analysis, wanted } = verdictOn(handState);
  if (error || !handState.input.hand) return ["calculator"];
  // An embedded calculator would take a hand that has just called for one that has drawn.
  if (handState.read.called) return ["problem", "waits", "tiles"];
  if (result?.win || result?.nearest) return ["score", "compare", "tiles", "calculator"];
  if (!analysis) return ["tiles", "calculator"];
  if (wanted === 0) return ["problem", "waits", "tiles", "calculator"];
  if (wanted === 1) return ["waits", "compare", "tiles", "calculator"];
  return analysis.discards ? ["tiles", "waits", "problem", "calculator"] : ["tiles", "waits", "calculator"];
}

function ofHand(handState: HandState): Subject {
  const { input, read, rulesContext } = handState;
  const fragment = writeLink({ view: "hand", draft: read, rules: rulesContext.rules, name: "", params: {} });
  return { handState, input, facts: {}, shows: showsOf(handState), fragment };
}

function ofCount(state: PageState, handState: HandState): Subject {
  const { rules, options, seat, by, from, liable, repeats, sticks, fever, ...count } = countOf(
    state.rules,
    handState.ruleset,
    state.params,
  );
  const parties = {
    rules,
    options,
    seat,
    by,
    from,
    liable,
    fever,
    repeats: repeats || undefined,
    sticks: sticks || undefined,
  };
  return {
    handState,
    input: { ...parties, hand: "" },
    facts: { count },
    shows: ["payments"],
    fragment: writeLink(state),
  };
}

/** The win that ended the hand, or else the table as the player sees it. */
function ofTable({ view, events, result }: TableSnapshot, rules: Rules, ruleset: Ruleset): Subject {
  const { position, scores } = view;
  const win = result?.wins.find(({ seat }) => seat === position.seat) ?? result?.wins[0];
  if (win) return ofHand(handStateOf(draftFromTable(win.input), rules));
  const subject = ofHand(handStateOf(draftFromView({ ...view, offered: undefined }), rules));
  const river = (seat: Seat): string[] =>
    tilesIn(seat === position.seat ? position.discards : position.others?.[seat]?.discards);
  const turned = ruleset.seats.map((seat) => [seat, riichiPlace(ruleset, events, seat) + 1] as const);
  const riichiAt = Object.fromEntries(turned.filter(([seat, place]) => place > 0 && place <= river(seat).length));
  const turn = turnOf(rules, position.seat, events);
  // The calculator keeps only those of the others' declarations that change a score.
  return { ...subject, input: changed(subject.input, { others: position.others }), facts: { turn, scores, riichiAt } };
}

function ofPlay({ rules, params }: PageState, { ruleset }: HandState): Subject {
  const [quiz, seed] = [quizIn(params), readSeed(params.question) ?? 0];
  if (quiz === "scoring") return ofHand(handStateOf(draftFromTable(scoringQuestion(rules, seed).input), rules));
  const moment = quiz ? discardQuestion(rules, seed) : progressOf(rules, ruleset, params).match.current.game.now;
  return ofTable(moment, rules, ruleset);
}

/** The entry that is unfolded, or else the first. */
function ofGuide({ rules, params }: PageState, handState: HandState): Subject {
  const listed = patternsOf(rules);
  const pattern = listed.find(({ id }) => id === params.entry) ?? listed[0];
  if (!pattern) return ofHand(handState);
  const subject = ofHand(handStateOf(draftFromTable(pattern.example), rules));
  return { ...subject, pattern: pattern.id, shows: ["tiles", "score", "compare", "calculator"] };
}

export function subjectOf(state: PageState, handState: HandState): Subject {
  if (state.view === "guide") return ofGuide(state, handState);
  if (state.view === "quick") return ofCount(state, handState);
  if (state.view === "play") return ofPlay(state, handState);
  const subject = ofHand(handState);
  const compares = state.view === "compare" && subject.shows.includes("compare");
  return compares ? { ...subject, shows: ["compare", ...subject.shows] } : subject;
}

/** Rules worth comparing with: another game that can hold the hand, if there is one. */
export function likelyRival({ read, input, ruleset: { id, family } }: HandState): PresetId {
  const holding = rulesets().filter(
    (other) => other.id !== id && verdictOn(fit(read, fitOptions(other.id, input.options))).result,
  );
  return (holding.find((other) => other.family !== family) ?? holding[0])?.id ?? id;
}

/** Rules that change nothing in the drawing are left out, so that the light script can draw it alone. */
function tileAttributes(input: Input, facts: FigureFacts): Attributes {
  const attributes = attributesFrom({ ...input, ...facts, by: undefined });
  const { rules, ...bare } = attributes;
  const hand = handData(input);
  const looksTheSame =
    JSON.stringify(layOut(hand)) ===
    JSON.stringify(layOut({ ...hand, marks: {}, seats: undefined, sidewaysCalls: true }));
  return isPlain(bare) && looksTheSame ? bare : attributes;
}

export function attributesFor({ input, facts, shows, pattern }: Subject, show: Show, rival: PresetId): Attributes {
  const rules = show === "compare" ? [...new Set([input.rules, rival])].join(" ") : input.rules;
  if (pattern)
    return { pattern, ...attributesFrom({ rules, options: input.options }), ...(show !== "tiles" && { show }) };
  if (show === "calculator") return { ...attributesFrom(input), show };
  // The last tile of a hand that has not won is only the one drawn.
  const { win, by, from, liable, wait, winAs, alice, fever, ...position } = input;
  const hasWon = shows.includes("score");
  if (show === "tiles")
    return hasWon ? tileAttributes(input, facts) : tileAttributes({ ...position, by }, { ...facts, drawn: win });
  if (show === "waits" || show === "problem") return { ...attributesFrom({ ...position, ...facts, drawn: win }), show };
  return { ...attributesFrom({ ...input, ...facts }), rules, show };
}
