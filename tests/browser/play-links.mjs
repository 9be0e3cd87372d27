// Links to chosen moments of a hand in which East follows every hint.
import assert from "node:assert/strict";
import { suggest, Table } from "mahjong-rules";
import { link } from "./page.mjs";

const moveOf = ({ seat, type, tiles, as }) =>
  [seat[0], type !== "discard" && type, tiles, as].filter(Boolean).join(".");

/** Each of East's decisions and then the end, as `{ fragment, view, hint, events, result }`. As on the page, the bots answer first. */
export function momentsOf(rules, seed) {
  const table = new Table({ rules, seed });
  const moves = [];
  const moments = [];
  const keep = (hint) => {
    const fragment = link(
      { rules, "view.seed": seed, "view.seat": "east", "view.under": rules, "view.moves": moves.join(" ") },
      "play",
    );
    moments.push({ fragment, view: table.view("east"), hint, events: table.events("east"), result: table.result });
  };
  while (!table.result) {
    const seat = table.legalActions().find((action) => action.seat !== "east")?.seat ?? "east";
    const action = suggest(table.view(seat));
    if (seat === "east") keep(action);
    table.play(action);
    moves.push(moveOf(action));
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
