// How the bot plays: among its own kind, and against the last release's.
import { ruleset, simulateTables, suggest, Table } from "../dist/index.js";
import { percent, released, sum } from "./play.mjs";
import { figure, printTable } from "./timing.mjs";

/** What our bot gains in `seat`, under today's rules. */
function gain(old, rules, seed, seat) {
  const table = new Table({ rules, seed });
  // The last release does not know these two fields.
  const theirs = ({ safe, shown, ...view }) => old.suggest(view);
  while (!table.result) {
    const [first, ...others] = table.legalActions();
    const bot = first.seat === seat ? suggest : theirs;
    table.play(others.length > 0 ? bot(table.view(first.seat)) : first);
  }
  return table.result.changes[seat];
}

export async function duel() {
  const [old, walls] = [await released(), 3000];
  const rows = ["tenhou", "xiamen", "wuhan", "tsukasadori"].map((rules) => {
    const { seats } = ruleset({ rules });
    const onWall = (_, wall) => sum(seats.map((seat) => gain(old, rules, 5_000_000 + wall, seat))) / seats.length;
    const gains = Array.from({ length: walls }, onWall);
    const mean = sum(gains) / walls;
    const error = Math.sqrt(sum(gains.map((each) => (each - mean) ** 2)) / (walls - 1) / walls);
    return [rules, figure(mean), figure(1.96 * error)];
  });
  printTable(
    `One bot among the last release's, in each seat of ${walls} walls`,
    ["Preset", "Points a hand", "± 95%"],
    rows,
  );
}

export function style() {
  const hands = 10_000;
  const rows = ["tenhou", "tsukasadori", "xiamen", "wuhan", "hong-kong", "mcr", "taiwan"].map((rules) => {
    const { riichi, calls, dealIn, draw, winningTurn } = simulateTables({ rules, hands, seed: 77 });
    const rates = [riichi.mean, calls.mean, dealIn.mean / ruleset({ rules }).seats.length, draw.mean];
    return [rules, ...rates.map(percent), figure(winningTurn.mean)];
  });
  printTable(
    `${figure(hands)} hands among bots`,
    ["Preset", "Riichi", "Calls", "Deal-ins", "Drawn", "Winning turn"],
    rows,
  );
}
