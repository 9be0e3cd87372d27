// How the bot plays: among its own kind, and against the last release's.
import { ruleset, simulateTables, suggest, Table } from "../dist/index.js";
import { percent, released, sum } from "./play.mjs";
import { figure, printTable } from "./timing.mjs";

/**
 * What our bot gains in `seat`. Each release plays at its own table, since their views differ. Where a corrected rule makes the
 * tables part, it gives NaN.
 */
function gain(old, rules, seed, seat) {
  const [ours, theirs] = [new Table({ rules, seed }), new old.Table({ rules, seed })];
  while (!ours.result) {
    const [first, ...others] = ours.legalActions();
    try {
      let action = first;
      if (others.length > 0)
        action = first.seat === seat ? suggest(ours.view(seat)) : old.suggest(theirs.view(first.seat));
      for (const table of [ours, theirs]) table.play(action);
    } catch (error) {
      if (error.name !== "MahjongError") throw error;
      return NaN;
    }
  }
  return ours.result.changes[seat];
}

export async function duel() {
  const [old, walls] = [await released(), 3000];
  const rows = ["tenhou", "xiamen", "wuhan", "tsukasadori"].map((rules) => {
    const { seats } = ruleset({ rules });
    const onWall = (_, wall) => sum(seats.map((seat) => gain(old, rules, 5_000_000 + wall, seat))) / seats.length;
    const gains = Array.from({ length: walls }, onWall).filter(Number.isFinite);
    const mean = sum(gains) / gains.length;
    const error = Math.sqrt(sum(gains.map((each) => (each - mean) ** 2)) / (gains.length - 1) / gains.length);
    return [rules, gains.length, figure(mean), figure(1.96 * error)];
  });
  printTable(
    `One bot among the last release's, in each seat of ${walls} walls`,
    ["Preset", "Walls played out", "Points a hand", "± 95%"],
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
