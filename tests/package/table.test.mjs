import assert from "node:assert/strict";
import { test } from "node:test";
import { Match, score, Table } from "mahjong-rules";
import { playOn } from "../support/play.mjs";

test("more tables than the wasm keeps can be played in turn", () => {
  const tables = Array.from({ length: 150 }, (_, seed) => new Table({ rules: "xiamen", seed }));
  for (let step = 0; step < 6; step++) tables.forEach((table) => playOn(table, 1));
  for (const [seed, table] of tables.entries()) assert.deepEqual(table.events("east"), playOn(new Table({ rules: "xiamen", seed }), 6).events("east"));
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
  assert.throws(() => table.play({ seat: table.legalActions()[0].seat, type: "riichi", tiles: "1m" }), { code: "illegal-action" });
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
  assert.throws(() => match.record(table), { code: "already-recorded", message: "the table has been recorded already." });
  assert.throws(() => match.record(playOn(new Table({ rules: "xiamen", seed: 1 }))), { code: "other-preset" });
  assert.deepEqual([match.undo(), match.history], [hand, []]);
  assert.deepEqual(match.record(table), hand);
  assert.deepEqual(new Match({ rules: "riichi" }).record(table), hand);
});

test("a match keeps the score of a game with real tiles", () => {
  const match = new Match({ rules: "tenhou" });
  match.record({ ending: "exhaustive", ready: ["south"], riichi: ["south"] });
  match.record({ ending: "win", wins: [{ seat: "west", by: "tsumo", hand: "23m456p789s11122z", win: "1m" }] });
  assert.deepEqual(match.state.scores, [23400, 25900, 23400, 27300]);
  match.record({ ending: "chombo", seat: "east" });
  assert.deepEqual(match.undo().changes, { east: -12000, south: 4000, west: 4000, north: 4000 });
  assert.throws(() => match.record({ ending: "win", wins: [{ seat: "west", by: "ron", hand: "123456m456p789s1z", win: "2z" }] }), { code: "no-such-win" });
  assert.deepEqual(Match.fromJSON(match.toJSON()).state, { hands: 2, round: "east", dealer: 2, seats: { east: 2, south: 3, west: 0, north: 1 }, repeats: 0, sticks: 0, scores: [23400, 25900, 23400, 27300], over: false });
});

test("a score sheet takes a win as score does or as a table gives it, but not under other rules", () => {
  const input = { rules: "tenhou", seat: "west", by: "tsumo", hand: "23m456p789s11122z", win: "1m" };
  const recorded = (win) => new Match({ rules: "tenhou" }).record({ ending: "win", wins: [win] }).wins;
  assert.deepEqual([recorded(input), recorded({ seat: "west", input })], [[score(input)], [score(input)]]);
  assert.throws(() => recorded({ ...input, rules: "wrc" }), { code: "field-conflict", field: "wins.rules" });
});
