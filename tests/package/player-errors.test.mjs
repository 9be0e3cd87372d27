// What the page and the embeds say of an error, for errors that the real engine throws.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { inspect, price, randomHand, ruleset, rulesets, score } from "mahjong-rules";
import { errorMessage, LANGUAGES } from "mahjong-rules/locales";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { faultOf } from "../support/fault.mjs";
import { importSource } from "../support/source.mjs";

const { OPTION_NAMES, PARTICULAR_ERRORS, PLAYER_ERRORS, playerMessage } = await importSource(
  "locales/player-errors",
  "locales/error-words",
  "locales/options/names",
);

const TEMPLATES = new Map(
  [...readFileSync(inRoot("src/error/code.rs"), "utf8").matchAll(/= "([a-z-]+)":\s*"(.*)"/g)].map(([, code, text]) => [
    code,
    text,
  ]),
);
const PRESETS = rulesets();
const SEATS = ["east", "south", "west", "north"];

const ID = /[a-z]-[a-z]|[a-z][A-Z]|[a-z]\.[a-z\d]|[{}]|\[\d|undefined|NaN|\b(?<!@)(east|south|west|north)\b/;
const PLAIN_ENGLISH = /self-draw|deal-in|face-up|two-sided|two-han|swap-calling|agari-yame|a north/gi;
const placeholders = (text) => [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name);

function assertPlain(error, rules, optionNames) {
  const { name, text, suggestion } = error.params;
  // Only these are quoted: what somebody typed, and what they might type instead.
  const typed = [
    error.code === "needs-dealer" || ["way", "pattern"].includes(error.field) ? undefined : name,
    text,
    suggestion,
    optionNames ? undefined : error.field.split("options.")[1],
  ].filter(Boolean);
  for (const lang of LANGUAGES) {
    const said = playerMessage(error, lang, rules, optionNames);
    const ours = said
      .replace(/[“「"](.*?)[”」"]/g, (quote, inner) => (typed.includes(inner) ? "" : quote))
      .replace(PLAIN_ENGLISH, "");
    assert.doesNotMatch(ours, ID, `${error.message} → ${said}`);
    if (lang !== "en" && error.code !== "ambiguous-suit")
      assert.doesNotMatch(ours, /(?<![@a-z])[a-z]{3}/, `${error.message} → ${said}`);
  }
}

test("every kind of error has the page's own words, which ask only for what the engine gives", () => {
  const byCode = Object.entries(PLAYER_ERRORS).map(([key, words]) => [key.split("/").at(-1), words]);
  assert.deepEqual(new Set(byCode.map(([code]) => code)), new Set(TEMPLATES.keys()));
  for (const [key, words] of [...byCode, ...Object.entries(PARTICULAR_ERRORS)]) {
    const given = key === "no-such-win/short" ? ["minimum", "short"] : placeholders(TEMPLATES.get(key.split("/")[0]));
    for (const text of [words].flat()) {
      assert.deepEqual(
        placeholders(text).filter((name) => !given.includes(name)),
        [],
        key,
      );
      assert.doesNotMatch(text.replace(/\{.*?\}/g, "").replace(PLAIN_ENGLISH, ""), ID, key);
    }
  }
});

const some = (...values) => fc.constantFrom(...values);
const seat = some(...SEATS);
const tile = some("1m", "2m", "5m", "0p", "7p", "7s", "9s", "1z", "4z", "5z", "7z", "1f");
const tiles = fc.array(tile, { maxLength: 7 }).map((list) => list.join(""));
const melds = fc
  .array(
    some(
      "(123s)",
      "(123s@east)",
      "(999p@west)",
      "(777z)",
      "[1111z]",
      "[2222p]",
      "(3333s)",
      "(135m)",
      "(555z@up)",
      "2m",
    ),
    { maxLength: 6 },
  )
  .map((list) => list.join(""));
const count = some(0, 1, 2, 3, 25, 30, 450, 1e9, -1, 1.5, "many");
const flags = fc.array(some(...new Set(PRESETS.flatMap((preset) => preset.flags)), "double-richi"), { maxLength: 3 });
const hand = fc.oneof(
  tiles,
  fc.string({ unit: some(..."0159mpszrt()[]'-@!五中 "), maxLength: 8 }),
  some("234m345678p2399s", "123m456p789s11z (222z)", "777p123p456s23s99p", "123456789m123p456s1z"),
);
const other = fc.record({ melds, flags, setAside: tiles, discards: tiles }, { requiredKeys: [] });
const bySeat = (value) => fc.dictionary(seat, value, { maxKeys: 4, noNullPrototype: true });
const fever = fc.record({ tsumo: count, dealIns: bySeat(count) }, { requiredKeys: [], noNullPrototype: true });
const PARTIES = {
  seat,
  from: seat,
  by: some("ron", "tsumo", "self-draw"),
  liable: seat,
  repeats: count,
  sticks: count,
  fever,
};
const POSITION = {
  ...PARTIES,
  hand,
  win: tiles,
  winAs: tile,
  flags,
  others: bySeat(other),
  swimmer: seat,
  round: seat,
  wait: some("two-sided", "double-pair"),
  uraDora: tile,
};
for (const field of ["indicators", "uraIndicators", "setAside", "discards", "alice", "pool"]) POSITION[field] = tiles;
const COUNT = {
  ...PARTIES,
  fan: bySeat(some(0, 0, 1, 99)),
  bare: fc.array(seat, { maxLength: 2 }),
  way: some("heavenly", "earthly", "robbed-kong", "double-swim"),
  pattern: some("all-258", "golden-pair"),
};
for (const field of ["han", "fu", "yakuman", "water", "points", "chips", "bigHands"]) COUNT[field] = count;

/** One or two fields, to spoil an input that is otherwise sound. */
const spoilers = (fields) =>
  fc
    .array(fc.oneof(...Object.entries(fields).map(([name, value]) => fc.tuple(some(name), value))), {
      minLength: 1,
      maxLength: 2,
    })
    .map(Object.fromEntries);

test("no id is left in any language, whatever is wrong", () => {
  const wins = new Map(PRESETS.map(({ id }) => [id, [1, 2, 3].map((seed) => randomHand({ rules: id, seed }))]));
  const met = new Map();
  const cases = fc.record({
    preset: some(...PRESETS),
    pick: fc.nat(),
    position: spoilers(POSITION),
    counted: spoilers(COUNT),
    flags,
    value: fc.oneof(count, some(true, "head-bumb")),
  });
  const property = fc.property(cases, ({ preset, pick, position, counted, flags: given, value }) => {
    const rules = preset.id;
    const win = wins.get(rules)[pick % 3];
    const usual = Object.fromEntries(
      preset.priceFields
        .filter(({ id }) => ["han", "fu", "water", "points"].includes(id))
        .map(({ id }) => [id, id === "fu" ? 30 : 2]),
    );
    const calls = [
      () => score({ ...win, ...position }),
      () => score({ ...win, flags: given }),
      () => inspect({ rules, hand: "", ...position }),
      () => price({ rules, by: "ron", ...usual, ...counted }),
      () => ruleset({ rules, options: { [preset.options[pick % preset.options.length].id]: value } }),
    ];
    for (const error of calls.map(faultOf).filter(Boolean)) {
      const key = `${preset.family} ${error.message}`;
      if (met.has(key)) continue;
      met.set(key, error.code);
      assertPlain(error, preset, OPTION_NAMES);
      assertPlain(error, undefined, undefined);
    }
  });
  fc.assert(property, { numRuns: 4000, seed: 1 });
  const kinds = new Set(met.values()).size;
  assert.ok(kinds >= 45, `only ${kinds} kinds of error were met`);
});

test("an error names the thing and the cause", () => {
  const say = (call, input, lang = "en") =>
    playerMessage(
      faultOf(() => call(input)),
      lang,
      ruleset({ rules: input.rules }),
      OPTION_NAMES,
    );
  const low = { rules: "wuhan", by: "ron", seat: "south", fan: { south: 1, east: 0, west: 1, north: 1 } };
  assert.equal(say(price, low), "Every loser must owe at least 8 points, but West and North would owe less.");
  assert.match(say(price, low, "zh"), /至少要输8分.*西家和北家/);
  assert.equal(
    say(price, { ...low, fan: { south: 0 } }),
    "The winner must have made a call, so needs at least 1 fan on the table.",
  );
  assert.equal(
    say(inspect, { rules: "tenhou", hand: "", others: { east: { melds: "(111m)(222m)(333m)(444m)(666m)" } } }),
    "Melds (East): there are 5 melds, but a hand has room for only 4.",
  );
  assert.equal(
    say(price, { rules: "tsukasadori", by: "tsumo", points: 5, fever: { tsumo: 1, dealIns: { east: 5000 } } }).split(
      ":",
    )[0],
    "Fever deal-ins",
  );
  assert.equal(say(ruleset, { rules: "wuhan", options: { cap: 450 } }), "Cap (450) cannot be above Gold cap (400).");
  assert.match(
    say(ruleset, { rules: "tenhou", options: { repeatValue: 1e9 } }),
    /^Value of a honba: use a whole number from 0 to [\d,]+\.$/,
  );
});

test("the package's errorMessage keeps the engine's English", () => {
  const error = faultOf(() => ruleset({ rules: "wuhan", options: { cap: 450 } }));
  assert.equal(errorMessage(error, "en"), error.message);
});
