// The questions of the discard quiz: moments from hands among bots, where there is something to think about.
import { shanten, suggest, Table, type Action, type View } from "../../../api/index.js";
import { described } from "../../model/described.js";
import { rulesOf, type Rules } from "../../model/input.js";
import { turnOf, type TableSnapshot } from "../game.js";

const [FIRST_TURN, FARTHEST_SHANTEN, FEWEST_CHOICES] = [3, 2, 5];
const WALLS_TRIED = 10;

/** A free choice in a hand that has taken shape. Where the bot would throw an honour, the answer is too plain. */
const isWorthAsking = (view: View, thrown: Action, turn: number): boolean =>
  turn >= FIRST_TURN &&
  view.actions.filter(({ type }) => type === "discard").length >= FEWEST_CHOICES &&
  !thrown.tiles?.endsWith("z") &&
  shanten(view) <= FARTHEST_SHANTEN;

/** Each moment of a hand among bots when one of them had to throw a tile and could do nothing else. */
function momentsOf(rules: Rules, seed: number): { moment: TableSnapshot; worthAsking: boolean }[] {
  const { discardActions } = described(rules);
  const table = new Table({ ...rulesOf(rules), seed });
  const moments = [];
  for (let next; (next = table.legalActions()[0]);) {
    const view = table.view(next.seat);
    const action = suggest(view);
    if (view.actions.every(({ type }) => discardActions.includes(type))) {
      const events = table.events(next.seat);
      const worthAsking = isWorthAsking(view, action, turnOf(rules, next.seat, events));
      moments.push({ moment: { view, events, result: undefined }, worthAsking });
    }
    table.play(action);
  }
  return moments;
}

export function discardQuestion(rules: Rules, number: number): TableSnapshot {
  // A hand may end before it has such a moment.
  for (let wall = 0; ; wall++) {
    const moments = momentsOf(rules, number + wall).filter(({ worthAsking }) => worthAsking || wall >= WALLS_TRIED);
    const picked = moments[number % moments.length];
    if (picked) return picked.moment;
  }
}
