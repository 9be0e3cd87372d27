import assert from "node:assert/strict";
import { test } from "node:test";
import { page, PRESETS } from "./support.mjs";

const numbers = (count) => Array.from({ length: count }, (_, number) => number);

test("under every preset a scoring question asks for each payment once", () => {
  for (const rules of PRESETS)
    for (const number of numbers(4)) {
      const { input, shares } = page.scoringQuestion({ rules }, number);
      const asked = shares.flatMap(({ seats, amount }) => seats.map((seat) => `${seat} ${amount}`));
      const paid = page.score(input).payments.flatMap(({ from, amount }) => (amount ? `${from} ${amount}` : []));
      assert.ok(paid.length > 0);
      assert.deepEqual(asked.sort(), paid.sort(), `${rules} ${number}`);
    }
});

test("scoring questions vary the seat, the round, the repeats and the way of winning, and have rare patterns", () => {
  const questions = numbers(40).map((number) => page.scoringQuestion({ rules: "tenhou" }, number * 101));
  const kindsOf = (field) => new Set(questions.map(({ input }) => input[field])).size;
  assert.deepEqual(["seat", "by"].map(kindsOf), [4, 2]);
  assert.ok(kindsOf("round") > 1 && kindsOf("repeats") > 2);
  assert.ok(questions.some(({ result }) => result.yakuman > 0));
});

test("a scoring question is priced by the house rules", () => {
  const rules = { rules: "wuhan", options: { cap: 100 } };
  for (const number of numbers(6)) assert.deepEqual(page.scoringQuestion(rules, number).input.options, rules.options);
});

test("an amount may be typed with full-width digits and commas, but not as anything else", () => {
  assert.deepEqual(["１２，０００", " 3 900", "0", "", "2k", "-5"].map(page.readAmount), [
    12000,
    3900,
    0,
    undefined,
    undefined,
    undefined,
  ]);
});

test("under every preset a discard question is a free choice in a hand that has taken shape", () => {
  for (const rules of PRESETS) {
    const { view } = page.discardQuestion({ rules }, 5);
    assert.ok(view.actions.filter(({ type }) => type === "discard").length >= 5, rules);
    assert.ok(page.shanten(view) <= 2, rules);
  }
});
