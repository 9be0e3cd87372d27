// Looks for the hand that takes longest to score or analyse under each preset, by changing one tile at a time.
import { analyze, canonical, inspect, MahjongError, randomHand, rulesets, score } from "../dist/index.js";
import { seeded } from "./hands.mjs";
import { figure, printTable, race, timed } from "./timing.mjs";

const STARTS = 3;
const STEPS = 50;

/** Slow hands that a short search seldom finds, each with its indicator, and its winning tile unless that is 2p. */
const KNOWN = {
  totenko: [
    ["3456p77s5556677z", "1p"],
    ["45p55566667777z", "1p"],
    ["1234567p556677z", "1p"],
    ["2345789p556677z", "1p"],
    ["4069p555666677z", "0s", "7p"],
  ],
  fujian: [
    ["2233445566778p999p", "9p"],
    ["3334445556667p999p", "9p"],
  ],
  hubei: [
    ["2345678p9999p45p", "8p"],
    ["6666m234566778p", "5m"],
  ],
};

function microseconds(call, input, tries) {
  try {
    return 1000 * Math.min(...Array.from({ length: tries }, () => timed(() => call(input))));
  } catch (error) {
    if (error instanceof MahjongError) return 0;
    throw error;
  }
}

/** Wilds and one crowded suit make the most readings, so changes favour those. */
function climb(ruleset, call, size, extra, start) {
  const dice = seeded(start);
  const { indicators } = randomHand({ rules: ruleset.id, seed: start });
  const kinds = inspect({ rules: ruleset.id, indicators }).kinds.filter(({ inHand }) => inHand);
  const crowded = kinds.filter(({ tile, wild }) => wild || tile.endsWith("ps"[start % 2]));
  const anyOf = (list) => list[dice(list.length)].tile;
  const input = (tiles) => ({ rules: ruleset.id, hand: tiles.join(""), indicators, ...extra });
  const stock = crowded
    .filter(({ tile }) => !tile.startsWith("0"))
    .flatMap((kind) => new Array(Math.min(kind.left, kind.wild ? 4 : 3)).fill(kind));
  const wildsFirst = stock
    .map((kind) => [dice(100) - (kind.wild ? 50 * start : 0), kind.tile])
    .sort(([a], [b]) => a - b);
  let slowest = { tiles: wildsFirst.slice(0, size).map(([, tile]) => tile), time: 0 };
  for (let step = 0; step < STEPS; step++) {
    const tiles = slowest.tiles.with(dice(size), anyOf(dice(4) > 0 ? crowded : kinds));
    const time = microseconds(call, input(tiles), 2);
    if (time > slowest.time) slowest = { tiles, time };
  }
  return { input: input(slowest.tiles), time: microseconds(call, input(slowest.tiles), 9) };
}

export function slowestHands(peerScore) {
  const rows = rulesets().flatMap((ruleset) => {
    const jobs = [
      ["score", score, ruleset.handSize + 1, { by: "tsumo" }],
      ["analyze", analyze, ruleset.handSize, {}],
    ];
    return jobs.map(([name, call, size, extra]) => {
      const found = Array.from({ length: STARTS }, (_, start) => climb(ruleset, call, size, extra, start));
      for (const [hand, indicators, win = "2p"] of KNOWN[ruleset.family] ?? []) {
        const input = { rules: ruleset.id, hand: size > ruleset.handSize ? hand + win : hand, indicators, ...extra };
        found.push({ input, time: microseconds(call, input, 9) });
      }
      return { ruleset, name, call, ...found.reduce((a, b) => (b.time > a.time ? b : a)) };
    });
  });
  const isSlowestOfFamily = (row) =>
    rows.every(
      (other) => other.ruleset.family !== row.ruleset.family || other.name !== row.name || other.time <= row.time,
    );
  const slowest = rows.filter(isSlowestOfFamily);
  // They are timed again beside the peer, since the machine's speed drifts during the search.
  const [peer, ...times] = race([peerScore, ...slowest.map(({ call, input }) => ({ inputs: [input], call }))]);
  const cells = ({ ruleset, name, input }, index) => [
    ruleset.id,
    name,
    canonical(input.hand) + (input.indicators ? `, indicator ${input.indicators}` : ""),
    figure(times[index]),
    figure(times[index] / peer),
  ];
  printTable(
    "The slowest hands found in each family",
    ["Preset", "Call", "Hand", "µs", "× the fastest peer's score"],
    slowest.map(cells),
  );
}
