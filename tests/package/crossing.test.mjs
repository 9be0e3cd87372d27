// The cheap crossing of score, shanten and analyze gives what the serde one does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { analyze, askAbout, engine, parse, randomHand, rulesets, score, shanten } = await importSource(
  "api/index",
  "api/tape",
  "api/engine",
);

const wasm = engine();
const bySerde = { score: wasm.score, analyze: wasm.analyze };
const serde = (name, input) => askAbout(input, () => bySerde[name]());

/** What a function gives while it cannot fall back on the serde crossing. */
function packed(call, input) {
  for (const name of Object.keys(bySerde)) wasm[name] = () => "the serde crossing";
  try {
    return call(input);
  } finally {
    Object.assign(wasm, bySerde);
  }
}

for (const { id: rules } of rulesets()) {
  test(`under ${rules}`, () => {
    for (let seed = 0; seed < 25; seed++) {
      const won = randomHand({ rules, seed });
      const { hand, indicators, setAside, seat, win = "" } = won;
      const withoutLuck = { rules, hand: `${hand} ${win}`, indicators, setAside, seat };
      for (const input of [
        won,
        ...(win ? [{ ...withoutLuck, by: "ron", options: rules.startsWith("wuhan") ? { minimum: 250 } : {} }] : []),
      ]) {
        assert.deepEqual(packed(score, input), serde("score", input));
      }
      const { tiles } = parse(hand);
      const bare = [tiles, tiles.slice(2), tiles.slice(3)]
        .filter(({ length }) => length > 0)
        .map((held) => ({ rules, hand: held.join("") }));
      for (const position of [withoutLuck, { ...withoutLuck, hand }, ...bare]) {
        const expected = serde("analyze", position);
        assert.deepEqual(packed(analyze, position), expected);
        assert.equal(packed(shanten, position), expected.shanten);
      }
    }
  });
}

test("a bare hand that cannot be true is refused by shanten as it is by analyze", () => {
  const faults = [
    ["tenhou", "11111m"],
    ["tenhou", "00m"],
    ["wrc", "0m"],
    ["tenhou-3p", "2m"],
    ["xiamen", "1f"],
    ["fuzhou", "1z"],
    ["tenhou", "123m"],
    ["tenhou", "8z"],
    ["tenhou", "0z"],
    ["tenhou", "1m2"],
    ["tenhou", "m"],
    ["tenhou", "123456789m1234567p"],
    ["tenhou", ""],
  ];
  for (const [rules, hand] of faults) {
    assert.throws(
      () => serde("analyze", { rules, hand }),
      ({ code, message }) => {
        assert.throws(() => shanten({ rules, hand }), { code, message });
        return true;
      },
    );
  }
});
