// What the engine tells an interface of flags and tiles is what its checks enforce.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, randomHand, ruleset, rulesets, score } from "mahjong-rules";
import { faultOf } from "../support/fault.mjs";

const meaning = (rules, flag) => ruleset({ rules }).flagRules.find(({ id }) => id === flag);

test("a flag says what it implies, needs, excludes and brings", () => {
  assert.deepEqual(meaning("tenhou", "ippatsu"), {
    id: "ippatsu",
    needs: ["riichi"],
    excludes: ["after-kong", "after-own-kong", "kong-discard"],
    oneSeat: false,
    closed: false,
    ready: false,
    fields: [],
    lasting: true,
  });
  const { implies, fields, closed, ready, declaredBy } = meaning("tsukasadori", "fever-riichi");
  assert.deepEqual([implies, fields, closed, ready, declaredBy], ["riichi", ["fever"], true, true, "fever-riichi"]);
  assert.deepEqual(
    [meaning("xiamen", "swim").by, meaning("wuhan", "last-tile").by, meaning("tenhou", "last-tile").by],
    ["tsumo", "tsumo", undefined],
  );
});

test("two flags are refused as a conflict only if each is said to exclude the other, and never accepted then", () => {
  let conflicts = 0;
  for (const { id: rules, flags } of rulesets()) {
    const won = randomHand({ rules, seed: 1 });
    for (const [one, other, by] of flags.flatMap((first) =>
      flags.flatMap((second) => (first < second ? ["ron", "tsumo"].map((way) => [first, second, way]) : [])),
    )) {
      const refusal = faultOf(() => score({ ...won, flags: [one, other], by }));
      const excluded = meaning(rules, one).excludes.includes(other);
      assert.equal(meaning(rules, other).excludes.includes(one), excluded);
      assert.ok(excluded ? refusal : refusal?.code !== "flag-conflict", `${rules}: ${one} and ${other}`);
      if (/^flag-needs-(ron|tsumo)$/.test(refusal?.code))
        assert.notEqual(meaning(rules, refusal.params.flag).by ?? by, by);
      conflicts += Number(excluded);
    }
  }
  assert.ok(conflicts > 100);
});

test("a tile is barred from a place with the very error that putting it there gives", () => {
  const codes = new Set();
  for (const rules of ["tenhou", "tenhou-3p", "tsukasadori", "xiamen", "fuzhou", "wuhan"]) {
    const position = { rules, hand: "1111s", indicators: "2p" };
    for (const { tile, barred } of inspect(position).kinds) {
      for (const place of ["hand", "indicators", "uraIndicators", "setAside", "discards", "pool"]) {
        const refusal = faultOf(() => inspect({ ...position, [place]: `${position[place] ?? ""}${tile}` }));
        // Where two reasons hold, either may be given first.
        assert.equal(Boolean(barred[place]), Boolean(refusal), `${rules}: ${tile} in ${place}`);
        if (tile !== "1s" && place !== "indicators") assert.equal(barred[place], refusal?.code);
        codes.add(barred[place]);
      }
    }
  }
  assert.deepEqual([...codes].filter(Boolean).sort(), [
    "belongs-aside",
    "cannot-set-aside",
    "field-not-read",
    "not-an-indicator",
    "not-in-hand",
    "too-many",
    "too-many-copies",
  ]);
});
