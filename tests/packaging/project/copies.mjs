import assert from "node:assert/strict";
import { test } from "node:test";
import lodash from "lodash";
import { Match, Table } from "mahjong-rules";
import { computed, reactive, toRaw } from "vue";

const DRAW = { ending: "exhaustive", ready: [] };

function moved(table, choice = 0) {
  table.play(table.legalActions().at(choice));
  return table;
}

const dealt = () => new Table({ rules: "tenhou", seed: 1 });
const seen = (table) => table.events("east");

function openMany() {
  for (let seed = 100; seed < 400; seed++) moved(new Table({ rules: "wuhan", seed }));
}

function deepFreeze(value) {
  for (const inner of Object.values(value)) if (typeof inner === "object") deepFreeze(inner);
  return Object.freeze(value);
}

test("a deep copy of a table goes its own way", () => {
  const original = dealt();
  const copy = moved(lodash.cloneDeep(original), -1);
  const idle = lodash.cloneDeep(original);
  assert.deepEqual(seen(original), seen(dealt()));
  moved(original);
  const expected = [moved(dealt()), moved(dealt(), -1), dealt()].map(seen);
  assert.deepEqual([original, copy, idle].map(seen), expected);
  openMany();
  assert.deepEqual([original, copy, idle].map(seen), expected);
});

test("so does a deep copy of a match, with its hand in play", () => {
  const original = new Match({ rules: "tenhou", seed: 1 });
  const before = seen(original.table());
  const copy = lodash.cloneDeep(original);
  moved(copy.table());
  copy.record(DRAW);
  assert.deepEqual([original.state.hands, copy.state.hands, seen(original.table())], [0, 1, before]);
});

test("a deeply frozen table or match can be read, says why it cannot change, and harms no other", () => {
  const [table, match] = [deepFreeze(moved(dealt())), deepFreeze(new Match({ rules: "tenhou" }))];
  for (const change of [() => moved(table), () => match.record(DRAW), () => match.table()])
    assert.throws(change, { code: "frozen" });
  openMany();
  for (let count = 0; count < 200; count++) new Match({ rules: "tenhou" }).record(DRAW);
  assert.deepEqual([seen(table), match.history], [seen(moved(dealt())), []]);
  assert.deepEqual(seen(moved(Table.fromJSON(table.toJSON()))), seen(moved(moved(dealt()))));
});

test("one that is frozen on its surface alone plays on", () => {
  const match = Object.freeze(new Match({ rules: "tenhou" }));
  moved(Object.freeze(match.table()));
  assert.deepEqual(match.record(DRAW), match.undo());
});

test("Vue's proxy and its target are one table, and Vue sees each move", () => {
  const table = reactive(dealt());
  const events = computed(() => seen(table));
  assert.deepEqual(events.value, seen(dealt()));
  moved(toRaw(table));
  openMany();
  moved(table);
  assert.deepEqual([events.value, seen(toRaw(table))], Array(2).fill(seen(moved(moved(dealt())))));
});

test("a reactive match records its table, once", () => {
  const match = reactive(new Match({ rules: "tenhou", seed: 1 }));
  const table = match.table();
  while (!table.result) moved(table);
  match.record(table);
  assert.throws(() => match.record(toRaw(table)), { code: "already-recorded" });
  assert.equal(Match.fromJSON(JSON.stringify(match)).history.length, 1);
});
