// Whatever is passed in, the answer is a result or a MahjongError, and the next call works.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as api from "mahjong-rules";
import { faultOf } from "../support/fault.mjs";

const { canonical, Match, score, Table } = api;
const POSITION = { rules: "tenhou", hand: "23m456p789s11122z" };
const WIN = { ...POSITION, win: "1m", by: "tsumo" };
const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };

const CALLS = {
  score: [score, WIN],
  arithmetic: [api.arithmetic, WIN],
  price: [api.price, { rules: "tenhou", by: "ron", han: 2, fu: 30 }],
  settle: [api.settle, { rules: "tenhou", ending: "exhaustive", ready: ["east"] }],
  shanten: [api.shanten, POSITION],
  analyze: [api.analyze, POSITION],
  inspect: [api.inspect, POSITION],
  legalActions: [api.legalActions, { ...POSITION, offered: { tile: "1m", from: "east" }, wallLeft: 9 }],
  suggest: [api.suggest, { ...POSITION, drawn: "9m" }],
  simulate: [api.simulate, { ...POSITION, draws: 1, trials: 1, seed: 1 }],
  simulateTables: [api.simulateTables, { rules: "tenhou", hands: 1 }],
  ruleset: [api.ruleset, { rules: "tenhou", options: { redFives: 0 } }],
  randomHand: [api.randomHand, { rules: "tenhou", seed: 1, with: "pinfu" }],
  advise: [
    api.advise,
    { rules: "tenhou", hand: "234m345678p2399s7z", draws: 1, safe: { west: "1m" }, lastHand: false },
  ],
  patterns: [api.patterns, { rules: "fuzhou", options: { base: 1 } }],
  Table: [(input) => new Table(input), { rules: "tenhou", seed: 1, repeats: 1, deal: { draws: "1m" } }],
  play: [
    (action) => new Table({ rules: "tenhou", deal: { draws: "1m" } }).play(action),
    { seat: "east", type: "discard", tiles: "1m" },
  ],
  Match: [(input) => new Match(input), { rules: "tenhou", hands: 4 }],
  record: [
    (record) => new Match({ rules: "tenhou" }).record(record),
    { ending: "win", wins: [{ seat: "south", by: "ron", han: 2, fu: 30 }] },
  ],
};

const cyclic = { rules: "tenhou" };
cyclic.options = cyclic;
const NEVER_VALID = [
  null,
  NaN,
  0.5,
  -1,
  1e300,
  Infinity,
  7n,
  Symbol("tile"),
  () => 1,
  "\ud800",
  "1m".repeat(500_000),
  cyclic,
  new Map(),
  new Date(0),
  new Array(1e9),
  [[[]]],
];

for (const [name, [call, input]] of Object.entries(CALLS)) {
  test(`${name} refuses a bad value in any field, and goes on working`, () => {
    const before = JSON.stringify(name === "Match" ? call(input).state : call(input));
    for (const [index, bad] of NEVER_VALID.entries()) {
      assert.ok(
        faultOf(() => call(bad)),
        `value ${index} as the input`,
      );
      for (const field of Object.keys(input))
        assert.ok(
          faultOf(() => call({ ...input, [field]: bad })),
          `value ${index} as ${field}`,
        );
    }
    assert.equal(faultOf(call).code, "wrong-type");
    assert.equal(faultOf(() => call({ ...input, surplus: 1 })).code, "unknown-field");
    const after = call({ ...input, surplus: undefined });
    assert.equal(JSON.stringify(name === "Match" ? after.state : after), before);
  });
}

test("an error names its field, its cause and its place, and suggests the nearest name", () => {
  const fault = (changes) => {
    const { code, field, params, offset } = faultOf(() => score({ ...WIN, ...changes }));
    return [code, field, params.suggestion ?? offset];
  };
  assert.deepEqual(fault({ indicator: "1m" }), ["unknown-field", "indicator", "indicators"]);
  assert.deepEqual(fault({ rules: "tenho" }), ["unknown-preset", "rules", "tenhou"]);
  assert.deepEqual(fault({ options: { redFive: 0 } }), ["unknown-option", "options.redFive", "redFives"]);
  assert.deepEqual(fault({ options: { kanDora: "atOnce" } }), ["unknown-value", "options.kanDora", "at-once"]);
  assert.deepEqual(fault({ flags: ["richi"] }), ["unknown-value", "flags", "riichi"]);
  assert.deepEqual(fault({ others: { eats: {} } }), ["unknown-field", "others.eats", "east"]);
  assert.deepEqual(fault({ others: { east: { discards: "🀇🀈 45" } } }), ["missing-suit", "others.east.discards", 5]);
  assert.deepEqual(fault({ hand: "1m\ud800" }), ["unknown-character", "hand", 2]);
  assert.deepEqual(fault({ hand: "🀇".repeat(1001) }), ["too-long", "hand", undefined]);
  assert.equal(faultOf(() => score({ ...WIN, by: undefined })).message, "by: this field is required.");
});

test("input may be frozen, proxied, inherited, or have getters that call the package", () => {
  const lazy = {
    ...WIN,
    get hand() {
      return canonical("東東東南南 23m456p789s");
    },
  };
  for (const input of [
    Object.freeze({ ...WIN }),
    new Proxy(WIN, {}),
    Object.create(WIN),
    Object.assign(Object.create(null), WIN),
    lazy,
  ]) {
    assert.deepEqual(score(input), score(WIN));
  }
});

test("any text is read or refused, and what is read is written in a form that reads back", () => {
  const pieces = fc.constantFrom(
    ..."0123456789mpszfrxESWNPFC()[]+@ ,-万筒索東中白板赤一五①⑤５🀇🀄\ufe0f\ud83c'\"`:=.hwdt",
    "@east",
    "?q=",
    "&",
    "z555",
    "man",
    "Ew",
    "{{#mjt:",
    "}}",
    "イー",
  );
  const texts = fc.oneof(
    fc.array(pieces, { maxLength: 24 }).map((list) => list.join("")),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const fault = faultOf(() => assert.equal(canonical(canonical(text)), canonical(text)));
      if (fault) assert.throws(() => canonical(text), { message: fault.message });
      assert.ok(fault?.offset === undefined || fault.offset < text.length);
    }),
    { ...RUNS, numRuns: 10 * RUNS.numRuns },
  );
});

/** Real wins with a few fields changed, which gets far past the first checks. */
function strangePositions() {
  const presets = api.rulesets();
  const wins = presets.flatMap(({ id }) => [0, 1, 2, 3, 4, 5].map((seed) => api.randomHand({ rules: id, seed })));
  const tile = fc.constantFrom(..."1m 5m 0m 9m 1p 0p 5p 7p 7s 8s 1z 4z 5z 6z 7z 1f".split(" "));
  const tiles = fc.array(tile, { maxLength: 5 }).map((list) => list.join(""));
  const [seat, count] = [fc.constantFrom("east", "south", "west", "north"), fc.constantFrom(0, 1, 2, 4, 70, 9999)];
  const flags = fc.uniqueArray(fc.constantFrom(...new Set(presets.flatMap((preset) => preset.flags)), "open-riichi"), {
    maxLength: 2,
  });
  const melds = fc
    .array(
      fc.constantFrom(
        "(123m)",
        "(777p)",
        "[7777s]",
        "[xxxx]",
        "(77p7z+7z+5z)",
        "(555z)",
        "(666z@west)",
        "(111z+1z)",
        "(12p5z)",
      ),
      { maxLength: 4 },
    )
    .map((list) => list.join(""));
  const ownMelds = melds.chain((text) =>
    fc
      .array(tile, { minLength: 17, maxLength: 17 })
      .map(
        (held) => (size) => held.slice(0, Math.max(0, size - 3 * (text.match(/[([]/g) ?? []).length)).join("") + text,
      ),
  );
  const others = fc.dictionary(
    seat,
    fc.record({ melds, setAside: tiles, discards: tiles, flags }, { requiredKeys: [] }),
    { maxKeys: 2 },
  );
  const fields = {
    seat,
    round: seat,
    indicators: fc.oneof(tile, tiles),
    uraIndicators: tiles,
    setAside: tiles,
    discards: tiles,
    pool: tiles,
    flags,
    repeats: count,
    sticks: count,
    others,
    hand: ownMelds,
  };
  const claim = {
    win: tile,
    by: fc.constantFrom("ron", "tsumo"),
    from: seat,
    liable: seat,
    winAs: tile,
    alice: tiles,
    fever: fc.record({ tsumo: count, dealIns: fc.dictionary(seat, count, { maxKeys: 1 }) }),
  };
  const moment = {
    drawn: tile,
    called: tile,
    offered: fc.record({
      tile,
      from: seat,
      action: fc.constantFrom(undefined, "added-kong", "extend-kong", "set-aside"),
      as: fc.option(tile, { nil: undefined }),
    }),
    wallLeft: count,
  };
  const few = (shapes) =>
    fc
      .array(fc.oneof(...Object.entries(shapes).map(([name, values]) => values.map((value) => [name, value]))), {
        maxLength: 2,
      })
      .map(Object.fromEntries);
  return fc
    .tuple(fc.constantFrom(...wins), few(fields), few(claim), few(moment), fc.array(fc.nat(), { maxLength: 6 }))
    .map(([won, changes, claimed, now, picks]) => {
      const { handSize, options: specs } = presets.find(({ id }) => id === won.rules);
      const chosen = picks
        .map((pick) => specs[pick % specs.length])
        .map(({ id, choices, min, max }, index) => [
          id,
          (choices ?? [min, max])[(picks[index] >> 8) % (choices?.length ?? 2)],
        ]);
      const { win, by, from, liable, wait, winAs, alice, fever, ...position } = {
        ...won,
        options: Object.fromEntries(chosen),
        ...changes,
        hand: changes.hand?.(handSize) ?? won.hand,
      };
      return { position, claim: { win, by, from, liable, wait, winAs, alice, fever, ...claimed }, moment: now };
    });
}

test("strange positions are answered or refused by every function", () => {
  let answered = 0;
  const check = ({ position, claim, moment }) => {
    const calls = [
      () => api.arithmetic({ ...position, ...claim }),
      () => api.inspect({ ...position, ...claim }),
      () => api.settle({ ...position, ...claim, ending: "false-win" }),
      () => api.analyze(position),
      () => api.analyze({ ...position, hand: `${position.hand} ${claim.win ?? ""}` }),
      () => api.suggest({ ...position, drawn: claim.win }),
      () => api.suggest({ ...position, ...moment }),
      () => api.simulate({ ...position, draws: 6, trials: 1, claims: claim.by === "ron" }),
    ];
    answered += calls.filter((call) => !faultOf(call)).length;
  };
  fc.assert(fc.property(strangePositions(), check), { ...RUNS, endOnFailure: true });
  assert.ok(answered > RUNS.numRuns, `only ${answered} calls got past the checks`);
});
