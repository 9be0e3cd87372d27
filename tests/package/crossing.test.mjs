// The cheap crossing of score, shanten and analyze gives what the serde one does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundle } from "../../scripts/lib/bundle.mjs";
import { ROOT } from "../../scripts/lib/shell.mjs";

const contents = 'export * from "./www/api/index.ts"; export { send } from "./www/api/tape.ts";';
const { outputFiles } = await bundle({ stdin: { contents, resolveDir: ROOT }, write: false });
const { analyze, parse, randomHand, rulesets, score, send, shanten } = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);

for (const { id: rules } of rulesets()) {
  test(`under ${rules}`, () => {
    for (let seed = 0; seed < 25; seed++) {
      const won = randomHand({ rules, seed });
      const { hand, indicators, setAside, seat, win = "" } = won;
      const withoutLuck = { rules, hand: `${hand} ${win}`, indicators, setAside, seat };
      for (const input of [won, ...(win ? [{ ...withoutLuck, by: "ron", options: rules.startsWith("wuhan") ? { minimum: 250 } : {} }] : [])]) {
        assert.deepEqual(score(input), send(input).score());
      }
      const { tiles } = parse(hand);
      const bare = [tiles, tiles.slice(2), tiles.slice(3)].filter(({ length }) => length > 0).map((held) => ({ rules, hand: held.join("") }));
      for (const position of [withoutLuck, { ...withoutLuck, hand }, ...bare]) {
        const bySerde = send(position).analyze();
        assert.deepEqual(analyze(position), bySerde);
        assert.equal(shanten(position), bySerde.shanten);
      }
    }
  });
}

test("a bare hand that cannot be true is refused by shanten as it is by analyze", () => {
  const faults = [["tenhou", "11111m"], ["tenhou", "00m"], ["wrc", "0m"], ["tenhou-3p", "2m"], ["xiamen", "1f"], ["fuzhou", "1z"], ["tenhou", "123m"], ["tenhou", "8z"], ["tenhou", "0z"], ["tenhou", "1m2"], ["tenhou", "m"], ["tenhou", "123456789m1234567p"], ["tenhou", ""]];
  for (const [rules, hand] of faults) {
    assert.throws(() => send({ rules, hand }).analyze(), ({ code, message }) => {
      assert.throws(() => shanten({ rules, hand }), { code, message });
      return true;
    });
  }
});
