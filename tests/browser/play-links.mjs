// Links to chosen moments of recorded hands. A link holds the bots' moves too, so these outlast a change of bot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Table } from "mahjong-rules";
import { link } from "./page.mjs";

/** Every move of a hand, by its preset and seed. As on the page, the bots answer before East does. */
const RECORDED = JSON.parse(readFileSync(new URL("recorded-hands.json", import.meta.url), "utf8"));

export const moveOf = ({ seat, type, tiles, as }) =>
  [seat[0], type !== "discard" && type, tiles, as].filter(Boolean).join(".");

/** Each of East's decisions and then the end, as `{ fragment, view, action, events, result }`. */
export function momentsOf(rules, seed) {
  const table = new Table({ rules, seed });
  const moves = [];
  const moments = [];
  const keep = (action) => {
    const fragment = link(
      { rules, "view.seed": seed, "view.seat": "east", "view.under": rules, "view.moves": moves.join(" ") },
      "play",
    );
    moments.push({ fragment, view: table.view("east"), action, events: table.events("east"), result: table.result });
  };
  for (const move of RECORDED[`${rules} ${seed}`].split(" ")) {
    const action = table.legalActions().find((legal) => moveOf(legal) === move);
    if (action.seat === "east") keep(action);
    table.play(action);
    moves.push(move);
  }
  keep();
  return moments;
}

/** The first moment that passes a test, which is also given the moment after. */
export function momentWhen(rules, seed, passes) {
  const moment = momentsOf(rules, seed).find((each, index, all) => passes(each, all[index + 1]));
  assert.ok(moment, `wall ${seed} of ${rules} has no such moment`);
  return moment;
}
