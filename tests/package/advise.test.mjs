import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, rulesets, suggest, Table } from "mahjong-rules";
import { faultOf } from "../support/fault.mjs";

const DRAWN = { rules: "tenhou", hand: "234m345678p2399s7z" };

const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();

for (const { id: rules } of rulesets()) {
  test(`under ${rules}, a table's view gets one choice for each of its actions, best first`, () => {
    const table = new Table({ rules, seed: 2 });
    for (let step = 0; !table.result; step++) {
      const view = table.view(table.legalActions()[0].seat);
      if (step % 16 === 0) {
        const { choices } = advise({ ...view, draws: 2 });
        assert.deepEqual(sorted(choices.map(({ action }) => action)), sorted(view.actions));
        for (const [at, { win, ready, danger, value, winByDraw }] of choices.entries()) {
          const chances = [win, ready, danger, ...winByDraw];
          assert.ok(
            chances.every((chance) => chance >= 0 && chance <= 1 + 1e-9) && ready >= win - 1e-9,
            chances.join(),
          );
          assert.ok(value <= (choices[at - 1]?.value ?? Infinity));
        }
      }
      table.play(suggest(view));
    }
  });
}

test("the same hand gets the same advice, however it is typed", () => {
  assert.deepEqual(advise({ hand: "7z 99s 32s 876543p 432m", rules: "tenhou" }), advise(DRAWN));
});

test("what cannot be true of a table is refused by its field", () => {
  const fieldAtFault = (more) => faultOf(() => advise({ ...DRAWN, ...more })).field;
  assert.equal(fieldAtFault({ draws: 41 }), "draws");
  assert.equal(fieldAtFault({ trials: 100 }), "trials");
  assert.match(fieldAtFault({ safe: { south: "1m" } }), /^safe/);
  assert.match(fieldAtFault({ shown: { west: "123m" } }), /^shown/);
  assert.equal(fieldAtFault({ hand: "123m" }), "hand");
});
