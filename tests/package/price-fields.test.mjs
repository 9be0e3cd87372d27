// A form that is built from a ruleset's price fields alone starts from a hand that wins.
import assert from "node:assert/strict";
import { test } from "node:test";
import { price, ruleset, rulesets } from "mahjong-rules";

const field = (input, id) => ruleset(input).priceFields.find((each) => each.id === id);

/** South's ron, with every number at its initial value. */
function initialCount(input) {
  const { priceFields, seats } = ruleset(input);
  const numbers = priceFields.filter(({ id, initial }) => initial !== undefined && id !== "fever");
  const valueOf = ({ id, initial }) =>
    id === "fan" ? Object.fromEntries(seats.map((seat) => [seat, initial])) : initial;
  return { ...input, seat: "south", by: "ron", ...Object.fromEntries(numbers.map((each) => [each.id, valueOf(each)])) };
}

test("the initial values are a win under every preset, and under a raised minimum", () => {
  const raised = [
    { rules: "tenhou", options: { minimumHan: 2 } },
    { rules: "wuhan", options: { perCall: true } },
  ];
  for (const input of [...rulesets().map(({ id }) => ({ rules: id })), ...raised]) {
    assert.ok(price(initialCount(input)).points > 0, JSON.stringify(input));
  }
});

test("han and fan start from the least that meets the minimum", () => {
  assert.deepEqual(
    [1, 2].map((minimumHan) => field({ rules: "tenhou", options: { minimumHan } }, "han").initial),
    [1, 2],
  );
  const fan = (minimum) => field({ rules: "wuhan", options: { minimum } }, "fan").initial;
  assert.deepEqual([0, 4, 5, 16, 17, 64, 65].map(fan), [1, 1, 2, 2, 3, 3, 4]);
});

test("fu start from 30, and fu and yakuman step through the values that hands have", () => {
  const [fu, yakuman] = ["fu", "yakuman"].map((id) => field({ rules: "tenhou" }, id));
  assert.deepEqual([fu.initial, fu.steps.slice(0, 4), fu.steps.at(-1)], [30, [20, 25, 30, 40], fu.max]);
  assert.deepEqual(yakuman.steps.slice(0, 4), [0, 1, 1.5, 2]);
});
