import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as imported from "mahjong-rules";

const required = createRequire(import.meta.url)("mahjong-rules");

test("an error of one is an error of the other", () => {
  assert.notEqual(imported.MahjongError, required.MahjongError);
  assert.throws(
    () => required.canonical("1"),
    (error) => error instanceof imported.MahjongError,
  );
  assert.throws(
    () => imported.canonical("1"),
    (error) => error instanceof required.MahjongError,
  );
  for (const other of [new Error("other"), { name: "MahjongError" }, null, 7])
    assert.equal(other instanceof imported.MahjongError, false);
});

test("a match of one records a table of the other, once", () => {
  const [match, table] = [new imported.Match({ rules: "tenhou" }), new required.Table({ rules: "tenhou", seed: 1 })];
  while (!table.result) table.play(table.legalActions()[0]);
  assert.deepEqual(match.record(table).changes, table.result.changes);
  assert.throws(() => match.record(table), { code: "already-recorded" });
  assert.deepEqual([match instanceof required.Match, match instanceof required.Table], [true, false]);
});

test("a subclass is told from its base", () => {
  class Own extends imported.Table {}
  const [own, plain] = [new Own({ rules: "tenhou" }), new imported.Table({ rules: "tenhou" })];
  assert.deepEqual([own instanceof Own, own instanceof required.Table, plain instanceof Own], [true, true, false]);
});
