import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, legalActions, Match, rulesets, score, settle, shanten, suggest, Table } from "mahjong-rules";
import { playOn } from "../support/play.mjs";

test("more tables than the wasm keeps can be played in turn", () => {
  const tables = Array.from({ length: 150 }, (_, seed) => new Table({ rules: "xiamen", seed }));
  for (let step = 0; step < 6; step++) tables.forEach((table) => playOn(table, 1));
  for (const [seed, table] of tables.entries())
    assert.deepEqual(table.events("east"), playOn(new Table({ rules: "xiamen", seed }), 6).events("east"));
});

test("a table takes its input as it was, and tiles in any spelling", () => {
  const input = { rules: "tenhou", deal: { draws: "0m" } };
  const table = new Table(input);
  input.deal.draws = "1z";
  table.play({ seat: "east", type: "discard", tiles: "赤5万" });
  assert.deepEqual([table.toJSON().setup.deal, table.toJSON().actions], [{ draws: "0m" }, ["east discard 0m"]]);
});

test("an illegal action changes nothing", () => {
  const table = playOn(new Table({ rules: "wuhan", seed: 2 }), 5);
  const before = JSON.stringify([table, table.legalActions()]);
  assert.throws(() => table.play({ seat: table.legalActions()[0].seat, type: "riichi", tiles: "1m" }), {
    code: "illegal-action",
  });
  assert.equal(JSON.stringify([table, table.legalActions()]), before);
});

test("a table without a seed gets a wall of its own, and says which", () => {
  const [first, second] = [new Table({ rules: "tenhou" }), new Table({ rules: "tenhou" })];
  assert.notEqual(first.seed, second.seed);
  assert.deepEqual(new Table({ rules: "tenhou", seed: first.seed }).view("east"), first.view("east"));
});

test("a match hands out one table at a time, and saves it with itself", () => {
  const match = new Match({ rules: "tenhou", options: { length: "east" }, seed: 3 });
  assert.throws(() => match.record(match.table()), { code: "not-over" });
  while (!match.over) {
    playOn(match.table(), 20);
    const resumed = Match.fromJSON(JSON.stringify(match));
    assert.deepEqual(resumed.record(playOn(resumed.table()).result), match.record(playOn(match.table())));
    assert.deepEqual([resumed.state, resumed.history], [match.state, match.history]);
  }
  assert.ok(Math.abs(match.standings().reduce((sum, { result }) => sum + result, 0)) < 1e-9);
  assert.throws(() => match.table(), { code: "match-over" });
});

test("a match refuses a table that it has recorded already, or one of another preset", () => {
  const match = new Match({ rules: "tenhou", seed: 1 });
  const table = playOn(match.table());
  const hand = match.record(table);
  assert.throws(() => match.record(table), {
    code: "already-recorded",
    message: "the table has been recorded already.",
  });
  assert.throws(() => match.record(playOn(new Table({ rules: "xiamen", seed: 1 }))), { code: "other-preset" });
  assert.deepEqual([match.undo(), match.history], [hand, []]);
  assert.deepEqual(match.record(table), hand);
  assert.deepEqual(new Match({ rules: "riichi" }).record(table), hand);
});

test("a copy of a table that the match dealt is that table, after a reload too", () => {
  const match = new Match({ rules: "tenhou", seed: 1 });
  const table = playOn(match.table());
  const copy = () => Table.fromJSON(JSON.stringify(table));
  // A false win on the way does not stand for the hand.
  match.record({ ending: "false-win", seat: "west" });
  match.record(copy());
  for (const sheet of [match, Match.fromJSON(JSON.stringify(match))]) {
    for (const again of [table, copy()]) assert.throws(() => sheet.record(again), { code: "already-recorded" });
    sheet.undo();
    assert.deepEqual(sheet.record(copy()).changes, table.result.changes);
  }
});

test("a stacked wall is not the match's, though it has the same seed", () => {
  const match = new Match({ rules: "tenhou", seed: 1 });
  const dealt = playOn(match.table());
  match.record(dealt);
  const { round, repeats, sticks } = match.state;
  const stacked = new Table({
    rules: "tenhou",
    seed: dealt.seed,
    round,
    repeats,
    sticks,
    deal: { hands: { east: "123456789m1122z" }, draws: "1z" },
  });
  stacked.play({ seat: "east", type: "win" });
  assert.deepEqual(match.record(stacked).changes, stacked.result.changes);
});

test("another hand's payments do not stand for a table that the match dealt", () => {
  const match = new Match({ rules: "tenhou", seed: 1 });
  const table = playOn(match.table());
  match.record({ ending: "exhaustive", changes: { east: -1000, south: 1000 } });
  assert.deepEqual(match.record(table).changes, table.result.changes);
  assert.throws(() => match.record(Table.fromJSON(JSON.stringify(table))), { code: "already-recorded" });
});

test("a wall of one's own can be dealt and recorded again", () => {
  const match = new Match({ rules: "xiamen" });
  const own = () => playOn(new Table({ rules: "xiamen", seed: 7 }));
  const table = own();
  assert.deepEqual(match.record(table).changes, match.record(own()).changes);
  assert.throws(() => match.record(table), { code: "already-recorded" });
});

test("a penalty shows in the standings, and in no score", () => {
  const match = new Match({ rules: "ema" });
  assert.deepEqual(match.record({ ending: "chombo", seat: "south", riichi: ["west"] }).changes, {
    east: 0,
    south: 0,
    west: 0,
    north: 0,
  });
  assert.deepEqual(match.standings()[1], { player: 1, rank: 1, score: 30000, result: -20, penalty: 20000, chips: 0 });
  assert.deepEqual(
    new Match({ rules: "wuhan" }).standings().map(({ penalty }) => penalty),
    [0, 0, 0, 0],
  );
});

test("several nagashi are a list, for settle and on the sheet", () => {
  const both = { ending: "nagashi", nagashi: ["south", "north"] };
  assert.deepEqual(settle({ rules: "tenhou", ...both }).changes, {
    east: -8000,
    south: 6000,
    west: -4000,
    north: 6000,
  });
  assert.deepEqual(settle({ rules: "totenko", ending: "nagashi", nagashi: ["east", "west"] }).changes, {
    east: 50,
    south: -100,
    west: 50,
  });
  const match = new Match({ rules: "tenhou" });
  match.record({ ...both, ready: ["east"], riichi: ["east"] });
  const { dealer, repeats, sticks, scores } = Match.fromJSON(match.toJSON()).state;
  assert.deepEqual([dealer, repeats, sticks, scores], [0, 1, 1, [16000, 31000, 21000, 31000]]);
  const refusals = [
    ["ending-not-in-rules", { rules: "ema" }],
    ["no-such-seat", { rules: "tenhou-3p" }],
    ["missing-field", { nagashi: [] }],
    ["field-conflict", { seat: "east" }],
    ["field-conflict", { ending: "false-win" }],
  ];
  for (const [code, change] of refusals) assert.throws(() => settle({ rules: "tenhou", ...both, ...change }), { code });
});

test("analyze and shanten take any seat's view, with its drawn tile in the hand", () => {
  for (const { id: rules, seats } of rulesets()) {
    const table = new Table({ rules, seed: 4 });
    for (let step = 0; step < 30; step++) {
      for (const view of seats.map((seat) => table.view(seat))) {
        const expected = analyze({ ...view.position, hand: `${view.position.hand} ${view.drawn ?? ""}` });
        assert.deepEqual([analyze(view), shanten(view)], [expected, expected.shanten]);
        if (view.drawn) assert.ok(expected.discards.some(({ tile }) => tile === view.drawn));
      }
      playOn(table, 1);
    }
  }
  assert.throws(() => analyze({ rules: "tenhou", hand: "1m", drawn: "1m" }), { code: "unknown-field", field: "drawn" });
});

test("in Fujian first-turn is the opening window, in which a dealer who cannot win is not asked", () => {
  const dealt = { rules: "xiamen", seat: "east", hand: "147m2589p1369s12347z", drawn: "9m", indicators: "5s" };
  assert.deepEqual(legalActions({ ...dealt, flags: ["first-turn"] }), []);
  assert.throws(() => suggest({ ...dealt, flags: ["first-turn"] }), { code: "not-asked" });
  assert.equal(suggest(dealt).type, "discard");
});

test("a match keeps the score of a game with real tiles", () => {
  const match = new Match({ rules: "tenhou" });
  match.record({ ending: "exhaustive", ready: ["south"], riichi: ["south"] });
  match.record({ ending: "win", wins: [{ seat: "west", by: "tsumo", hand: "23m456p789s11122z", win: "1m" }] });
  assert.deepEqual(match.state.scores, [23400, 25900, 23400, 27300]);
  match.record({ ending: "chombo", seat: "east" });
  assert.deepEqual(match.undo().changes, { east: -12000, south: 4000, west: 4000, north: 4000 });
  assert.throws(
    () => match.record({ ending: "win", wins: [{ seat: "west", by: "ron", hand: "123456m456p789s1z", win: "2z" }] }),
    { code: "no-such-win" },
  );
  assert.deepEqual(Match.fromJSON(match.toJSON()).state, {
    hands: 2,
    round: "east",
    dealer: 2,
    seats: { east: 2, south: 3, west: 0, north: 1 },
    repeats: 0,
    sticks: 0,
    scores: [23400, 25900, 23400, 27300],
    over: false,
  });
});

test("a score sheet takes a win as score does or as a table gives it, but not under other rules", () => {
  const input = { rules: "tenhou", seat: "west", by: "tsumo", hand: "23m456p789s11122z", win: "1m" };
  const recorded = (win) => new Match({ rules: "tenhou" }).record({ ending: "win", wins: [win] }).wins;
  assert.deepEqual([recorded(input), recorded({ seat: "west", input })], [[score(input)], [score(input)]]);
  assert.throws(() => recorded({ ...input, rules: "wrc" }), { code: "field-conflict", field: "wins.rules" });
});
