import { suggest } from "mahjong-rules";

/** Lets the bots make up to `steps` moves at a table, and gives it. */
export function playOn(table, steps = Infinity) {
  for (let step = 0; step < steps && table.legalActions().length > 0; step++)
    table.play(suggest(table.view(table.legalActions()[0].seat)));
  return table;
}
