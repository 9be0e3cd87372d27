// Chips, wareme and yakitori on a match's sheet, through the package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Match, Table } from "mahjong-rules";

const rules = { rules: "tenhou", options: { chips: "all-reds", chipValue: 500, wareme: true, yakitori: 1000 } };
const tsumo = (seat, chips) => ({ ending: "win", wins: [{ seat, by: "tsumo", han: 3, fu: 30, chips }] });
const byPlayer = (match, field) =>
  match
    .standings()
    .toSorted((one, other) => one.player - other.player)
    .map((standing) => standing[field]);

test("a sheet offers chips and wareme only under rules that have them", () => {
  const offered = (input) => (({ chips, wareme }) => [chips, wareme])(new Match(input).recordable);
  assert.deepEqual(offered(rules), [true, true]);
  assert.deepEqual(offered({ rules: "tenhou" }), [false, false]);
  assert.deepEqual(offered({ rules: "tsukasadori" }), [false, false]);
});

test("chips, wareme and yakitori reach the ledger, the standings and a save", () => {
  const match = new Match(rules);
  match.record({ ...tsumo("south", 2), wareme: "west" });
  for (const sheet of [match, Match.fromJSON(JSON.stringify(match))]) {
    const [{ changes, chips, wareme }] = sheet.ledger;
    assert.deepEqual([changes, chips, wareme], [[-2000, 5000, -2000, -1000], [-2, 6, -2, -2], 2]);
    assert.deepEqual(byPlayer(sheet, "chips"), [-2, 6, -2, -2]);
    assert.deepEqual(byPlayer(sheet, "yakitori"), [-1000, 3000, -1000, -1000]);
    assert.deepEqual(byPlayer(sheet, "result"), [-19, 46, -29, 2]);
  }
});

test("a correction leaves chips and wareme with their players", () => {
  const match = new Match(rules);
  match.record(tsumo("east"));
  match.record({ ...tsumo("south", 1), wareme: "west" });
  match.record({ ending: "win", wins: [{ seat: "west" }], changes: {}, chipChanges: { west: 4, east: -4 } });
  const kept = () => match.ledger.map(({ chips, wareme }) => ({ chips, wareme })).slice(1);
  const before = kept();
  match.correct(0, tsumo("north"));
  assert.equal(match.entries[1].wareme, "south");
  assert.deepEqual(kept(), before);
  assert.deepEqual(byPlayer(Match.fromJSON(match.toJSON()), "chips"), [-1, -1, -1, 3]);
});

test("a match takes a table's chips, and keeps them in its save", () => {
  const hands = { east: "147m147p147s1234z", south: "234m067p23478s99p" };
  const table = new Table({ rules: "tenhou", options: { chips: "all-reds" }, deal: { hands, draws: "9s" } });
  table.play({ seat: "east", type: "discard", tiles: "9s" });
  while (!table.result) table.play(table.legalActions().find(({ type }) => type === "win" || type === "pass"));
  assert.deepEqual(table.result.chipChanges, { east: -1, south: 1, west: 0, north: 0 });
  const match = new Match(rules);
  match.record(table);
  assert.deepEqual(byPlayer(Match.fromJSON(JSON.stringify(match)), "chips"), [-1, 1, 0, 0]);
});

test("chips or a wareme that cannot be true are refused by name, and change nothing", () => {
  const paid = { ending: "win", wins: [{ seat: "south" }], changes: {} };
  const flagged = { seat: "south", hand: "234m567p23478s99p", win: "9s", by: "ron", flags: ["wareme"] };
  for (const [input, record, fault] of [
    [{ rules: "tenhou" }, { ...tsumo("south"), wareme: "west" }, { code: "field-not-read", field: "wareme" }],
    [{ rules: "tenhou" }, tsumo("south", 1), { code: "field-not-read", field: "wins.chips" }],
    [{ rules: "tenhou" }, { ...paid, chipChanges: {} }, { code: "field-not-read", field: "chipChanges" }],
    [{ ...rules, rules: "tenhou-3p" }, { ...tsumo("south"), wareme: "north" }, { field: "wareme" }],
    [rules, { ...paid, chipChanges: { south: 1 } }, { code: "unbalanced-chips", field: "chipChanges" }],
    [rules, { ...tsumo("south"), chipChanges: {} }, { code: "missing-field", field: "changes" }],
    [rules, { ending: "win", wins: [flagged], wareme: "west" }, { code: "flag-on-two-seats" }],
  ]) {
    const match = new Match(input);
    assert.throws(() => match.record(record), fault);
    assert.deepEqual(match.entries, []);
  }
});
