// The package beside other libraries, in one process and on the same hands.
import { analyze, score, shanten, simulateTables } from "../dist/index.js";
import { handInPlay, nameOf, seeded, shuffled, textOf, winningHand } from "./hands.mjs";
import { ANALYZE, SCORE, SHANTEN } from "./peers/libraries.mjs";
import { playHand } from "./peers/majiang-bot.mjs";
import { figure, printTable, race } from "./timing.mjs";

const OURS = "mahjong-rules";
const SEATS = ["east", "south", "west", "north"];
const keyOrder = seeded(2);

/** An input as a person would write it: with a seat, and its keys in any order. */
function written({ concealed, melds, seat }, more = {}) {
  const hand = [textOf(concealed), ...melds.map((meld) => `(${textOf(meld)})`)].join(" ");
  return Object.fromEntries(shuffled(Object.entries({ rules: "tenhou", hand, seat: SEATS[seat], ...more }), keyOrder));
}

/** Prints one job's table, and gives the fastest peer's entry for a race. */
function compare(title, hands, ours, peers) {
  const entries = Object.entries({ [OURS]: ours, ...peers }).map(([name, { input, call, answer }]) => {
    const inputs = hands.map(input);
    return { name, call, inputs, answers: inputs.map((each) => answer(call(each))) };
  });
  const times = race(entries);
  const agreement = ({ answers }) =>
    `${answers.filter((answer, index) => answer === entries[0].answers[index]).length} of ${hands.length}`;
  printTable(
    title,
    ["Library", "µs a call", "× ours", "Agrees with ours"],
    entries.map((entry, index) => [
      entry.name,
      figure(times[index]),
      figure(times[index] / times[0]),
      agreement(entry),
    ]),
  );
  return entries[times.indexOf(Math.min(...times.slice(1)), 1)];
}

const many = (count, make) => Array.from({ length: count }, make.bind(undefined, seeded(1)));

export function scoreRace() {
  const input = ({ waiting, win, isTsumo, indicator, ...hand }) =>
    written(
      { ...hand, concealed: waiting },
      { win: nameOf(win), by: isTsumo ? "tsumo" : "ron", indicators: nameOf(indicator) },
    );
  return compare("score", many(500, winningHand), { input, call: score, answer: ({ han }) => han }, SCORE);
}

export function shantenRace() {
  compare(
    "shanten, 13 tiles",
    many(500, (dice) => handInPlay(13, dice)),
    { input: (hand) => written(hand), call: shanten, answer: (number) => number },
    SHANTEN,
  );
}

export function analyzeRace() {
  compare(
    "analyze, 14 tiles",
    many(50, (dice) => handInPlay(14, dice)),
    { input: (hand) => written(hand), call: analyze, answer: (analysis) => analysis.shanten },
    ANALYZE,
  );
}

export function tablesRace() {
  const [ourHands, theirHands] = [500, 10];
  let seed = 0;
  const [ours, theirs] = race([
    { inputs: [ourHands], call: (hands) => simulateTables({ rules: "tenhou", hands, seed: seed++ }) },
    { inputs: new Array(theirHands).fill(), call: playHand },
  ]);
  const rows = [
    [OURS, figure(ours / ourHands), 1],
    ["@kobalab/majiang-core", figure(theirs), figure(theirs / (ours / ourHands))],
  ];
  printTable("Whole hands among bots", ["Library", "µs a hand", "× ours"], rows);
}
