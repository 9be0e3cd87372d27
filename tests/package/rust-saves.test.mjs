// What the crate saves, the package opens. The crate's tests hold its saves to this fixture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Match, Table } from "mahjong-rules";
import { inRoot } from "../../scripts/lib/shell.mjs";

const [table, match] = readFileSync(inRoot("tests/fixtures/rust-saves-2.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("a table that was saved in Rust opens", () => {
  assert.deepEqual(Table.fromJSON(table.save).legalActions(), table.actions);
});

test("a match that was saved in Rust opens, with its hand in play", () => {
  const opened = Match.fromJSON(match.save);
  assert.deepEqual([opened.state.scores, opened.toJSON()], [match.scores, match.save]);
});
