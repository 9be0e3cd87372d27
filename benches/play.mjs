// Hands among bots, for the benchmarks that look at their decisions.
import { pathToFileURL } from "node:url";
import { suggest, Table } from "../dist/index.js";
import { releasedPackage } from "../scripts/lib/last-release.mjs";

export const released = () => import(pathToFileURL(releasedPackage()));

/** Each decision of one hand: the view, the bot's action, and the table before it is played. */
export function* decisions(rules, seed) {
  const table = new Table({ rules, seed });
  while (!table.result) {
    const view = table.view(table.legalActions()[0].seat);
    const action = suggest(view);
    yield { table, view, action };
    table.play(action);
  }
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
