import assert from "node:assert/strict";
import { test } from "node:test";
import { page, PRESETS, read, verdict } from "./support.mjs";

const TENHOU = page.ruleset({ rules: "tenhou" });

/** What the Hand view lists for an input. */
function advised(input, more = {}) {
  const draft = { ...page.draftOf({ by: "ron", ...input }), ...more };
  const { position, analysis } = verdict(draft, input.rules);
  const advice = page.advise(page.questionOf(position));
  return { analysis, rows: page.rowsOf(page.ruleset({ rules: input.rules }), advice, analysis, draft.called) };
}

const typesOf = (rows) => rows.flatMap(({ ways }) => ways.map(({ action }) => action.type));

test("a tile's riichi and its plain discard share a row, with the tiles that then help", () => {
  const [first, second] = advised({ rules: "tenhou", hand: "234m345678p2399s7z" }).rows;
  assert.deepEqual(
    [first.best.action.tiles, typesOf([first]).sort(), first.left.total],
    ["7z", ["discard", "riichi"], 8],
  );
  assert.deepEqual(typesOf([second]), ["discard"]);
});

test("a hand with no yaku on a discard is not advised to win as if it had drawn the tile", () => {
  const { rows } = advised({ rules: "tenhou", hand: "123m456p78s99s999m", win: "6s" });
  assert.deepEqual([...new Set(typesOf(rows))].sort(), ["discard", "riichi"]);
});

test("after a call a hand is advised only to discard", () => {
  const input = { rules: "tenhou", hand: "1111m456p2399s (777z)" };
  assert.ok(typesOf(advised(input).rows).includes("concealed-kong"));
  assert.deepEqual([...new Set(typesOf(advised(input, { called: true }).rows))], ["discard"]);
});

test("flags left on from a win change no advice, and a riichi left on is seen to bar discards", () => {
  const input = { rules: "tenhou", hand: "234m345678p2399s7z" };
  const plain = advised(input);
  assert.deepEqual(advised({ ...input, by: "tsumo", flags: ["last-tile"] }).rows, plain.rows);
  const declared = advised({ ...input, flags: ["riichi"] });
  assert.deepEqual(
    [plain, declared].map(({ rows, analysis }) => page.barsDiscards(rows, analysis)),
    [false, true],
  );
});

test("a table's position gets advice in the calculator under every preset", () => {
  for (const rules of PRESETS) {
    const draft = page.draftFromView(new page.Table({ rules, seed: 4 }).view("east"));
    const { choices, waiting } = page.advise({ ...page.questionOf(verdict(draft, rules).position), draws: 2 });
    assert.ok(choices.length > 0 || waiting, rules);
  }
});

test("a tile that may be discarded or set aside goes where it is sent", () => {
  const handState = read(page.draftOf({ rules: "tenhou-3p", hand: "123456789p2399s4z", by: "ron" }), "tenhou-3p");
  const [thrown, aside] = [false, true].map((sent) => page.afterDiscard(handState, "4z", sent));
  assert.deepEqual([thrown.discards, thrown.setAside, aside.discards, aside.setAside], [["4z"], [], [], ["4z"]]);
});

/** A choice, from its action and its chance to win, points and danger. */
function choice(move, win = 0, points = 0, danger = 0) {
  const [type, tiles] = move.split(" ");
  return { action: { seat: "east", type, tiles }, win, points, danger };
}

for (const [expected, ...choices] of [
  ["wins", ["win"], ["pass"]],
  ["only", ["discard 1m", 0.2, 500]],
  ["likeliest", ["discard 1m", 0.4, 900], ["discard 2m", 0.3, 700]],
  ["richer 2m", ["discard 1m", 0.3, 900], ["discard 2m", 0.4, 700]],
  ["safest 5m", ["discard 1m", 0.1, 200, 0], ["discard 9m", 0.1, 200, 0.03], ["discard 5m", 0.4, 900, 0.1]],
  ["safer 5m", ["discard 9m", 0.3, 700, 0.03], ["discard 1m", 0, 0, 0], ["discard 5m", 0.4, 900, 0.1]],
  ["safest 5m", ["discard 1m", 0, 0, 0], ["discard 5m", 0, 0, 0.1]],
  ["balanced", ["discard 1m", 0.3, 700, 0.001], ["discard 2m", 0.4, 900, 0.002]],
  ["likeliest, declare 1m", ["riichi 1m", 0.5, 3000], ["discard 1m", 0.6, 900], ["discard 2m", 0.3, 700]],
  ["likeliest, quiet 1m", ["discard 1m", 0.5, 6000], ["riichi 1m", 0.5, 6500], ["discard 2m", 0.3, 700]],
  ["callFaster", ["pung 777z", 0.5, 500], ["pass", 0.2, 600]],
  ["callRicher", ["kong 7777z", 0.2, 900], ["pass", 0.2, 600]],
  ["passFaster 123m", ["pass", 0.2, 600], ["chow 123m", 0, 0]],
  ["passRicher 123m", ["pass", 0.2, 600], ["chow 123m", 0.3, 300]],
  ["passAnyway 123m", ["pass", 0.2, 600], ["chow 123m", 0.3, 610]],
]) {
  test(`a hint's reason is "${expected}" for ${choices.map((each) => each.join(" ")).join("; ")}`, () => {
    const reasons = page.whyBest(
      TENHOU,
      choices.map((each) => choice(...each)),
    );
    assert.equal(
      reasons.map(({ reason, other }) => `${reason} ${other?.action.tiles ?? ""}`.trim()).join(", "),
      expected,
    );
  });
}
