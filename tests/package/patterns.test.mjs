// `patterns`, `randomHand({ with })` and `lineGroups` through the package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lineGroups, patterns, randomHand, rulesets, score } from "mahjong-rules";

function earned(input) {
  const { win, lines, payments } = score(input);
  assert.ok(win, JSON.stringify(input));
  return [...lines, ...payments.flatMap((payment) => payment.lines)].map(({ id }) => id);
}

test("every example earns its line under every preset", () => {
  for (const { id: rules } of rulesets()) {
    const listed = patterns({ rules });
    assert.ok(listed.length > 15, rules);
    for (const { id, example } of listed) assert.ok(earned(example).includes(id), `${id} under ${rules}`);
  }
});

test("an example carries the options that switched its line on", () => {
  const rules = { rules: "tenhou", options: { renhou: "yakuman" } };
  const { example } = patterns(rules).find(({ id }) => id === "renhou");
  assert.deepEqual(example.options, rules.options);
  assert.deepEqual(score(example).lines, [{ id: "renhou", value: 1, unit: "yakuman" }]);
});

test("a random hand has the line asked for, whichever it is", () => {
  for (const rules of ["tenhou-3p", "totenko", "quanzhou", "wuhan-seven-skins"])
    for (const [seed, { id }] of patterns({ rules }).entries())
      assert.ok(earned(randomHand({ rules, seed, with: id })).includes(id), `${id} under ${rules}`);
});

test("a line that the rules lack is refused, with those that they have", () => {
  assert.throws(() => randomHand({ rules: "wuhan", with: "pinfu" }), { field: "with", message: /small-hand/ });
  assert.throws(() => randomHand({ rules: "tenhou", with: "pinfoo" }), { field: "with", code: "unknown-value" });
});

test("every line of a set's fu or of water has groups, and a hand with no shape has no lines", () => {
  for (const rules of ["tenhou", "xiamen", "quanzhou"])
    for (const { example } of patterns({ rules })) {
      const wanted = score(example).lines.map(
        ({ id, unit }) => unit === "water" || /^fu-(pung|kong|pair|wait)/.test(id),
      );
      assert.deepEqual(
        lineGroups(example).map((groups) => groups.length > 0),
        wanted,
      );
    }
  assert.deepEqual(lineGroups({ rules: "tenhou", hand: "147m147p147s12345z", by: "ron" }), []);
});
