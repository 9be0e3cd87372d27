// The package beside other libraries, in one process and on the same hands.
import { analyze, score, shanten, simulateTables } from "../dist/index.js";
import { dealtHand, nameOf, seeded, textOf, winningHand } from "./hands.mjs";
import { ANALYZE, SCORE, SHANTEN } from "./peers/libraries.mjs";
import { playHand } from "./peers/majiang-bot.mjs";
import { figure, printTable, race } from "./timing.mjs";

const OURS = "mahjong-rules";
const position = (tiles) => ({ rules: "tenhou", hand: textOf(tiles) });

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
  const input = ({ waiting, win, indicator }) => ({
    rules: "tenhou",
    hand: textOf(waiting),
    win: nameOf(win),
    by: "tsumo",
    indicators: nameOf(indicator),
  });
  return compare("score", many(500, winningHand), { input, call: score, answer: ({ han }) => han }, SCORE);
}

export function shantenRace() {
  compare(
    "shanten, 13 tiles",
    many(500, (dice) => dealtHand(dice).toSpliced(dice(14), 1)),
    { input: position, call: shanten, answer: (number) => number },
    SHANTEN,
  );
}

export function analyzeRace() {
  compare(
    "analyze, 14 tiles",
    many(50, dealtHand),
    { input: position, call: analyze, answer: (analysis) => analysis.shanten },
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
