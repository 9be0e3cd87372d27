// What users have stored still opens, and the public types change only on purpose.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { MahjongError, Match, Table } from "mahjong-rules";
import ts from "typescript";
import { inRoot } from "../../scripts/lib/shell.mjs";

const fixture = (name) => readFileSync(inRoot("tests/fixtures", name), "utf8").replaceAll("\r\n", "\n");
const [tables, matches] = ["tables-1.jsonl", "matches-1.jsonl"].map((name) => fixture(name).trim().split("\n").map((line) => JSON.parse(line)));

test("tables saved in format 1 open, with the walls that they had natively", () => {
  for (const { save, changes } of tables) assert.deepEqual(Table.fromJSON(save).result.changes, changes);
  for (const [rules, dealt] of fixture("walls-1.txt").trim().split("\n").map((line) => line.split(" "))) {
    const [{ tiles }] = new Table({ rules, seed: Number.MAX_SAFE_INTEGER }).events("east");
    assert.equal(dealt.slice(0, tiles.length), tiles);
  }
});

test("matches saved in format 1 open, with the hand in play", () => {
  for (const { save, state, actions } of matches) {
    const match = Match.fromJSON(save);
    assert.deepEqual([match.state, match.table().legalActions()], [state, actions]);
  }
});

test("a save opens whatever the order of its fields", () => {
  const reversed = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value);
  assert.deepEqual(Match.fromJSON(JSON.stringify(matches[0].save, reversed)).state, matches[0].state);
});

test("a save of a later format, of the other kind, or of nothing is refused", () => {
  const { save } = tables[0];
  assert.throws(() => Table.fromJSON({ ...save, version: 2 }), { code: "newer-save" });
  const cyclic = { ...save, setup: {} };
  cyclic.setup.deal = cyclic;
  for (const damaged of [matches[0].save, null, undefined, 7, "", "{", [], cyclic, { ...save, setup: Object.create(null) }, { ...save, actions: save.actions.slice(0, -1) }, { ...save, actions: [Symbol("x")] }]) {
    assert.throws(() => Table.fromJSON(damaged), { name: "MahjongError", code: "damaged-save" });
  }
});

test("a save with any part changed is refused, or else is the same save", () => {
  const saves = [...tables.map(({ save }) => [Table, save]), ...matches.map(({ save }) => [Match, save])];
  const check = ([Kind, save], place, length, insertion) => {
    const text = JSON.stringify(save);
    const at = place % text.length;
    try {
      assert.deepEqual(Kind.fromJSON(text.slice(0, at) + insertion + text.slice(at + length)).toJSON(), save);
    } catch (error) {
      if (!(error instanceof MahjongError)) throw error;
    }
  };
  const insertions = fc.oneof(fc.string({ maxLength: 3 }), fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.stringify(value)));
  fc.assert(fc.property(fc.constantFrom(...saves), fc.nat(), fc.nat(20), insertions, check), { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
});

for (const entry of ["index", "locales", "elements"]) {
  test(`the public types of ${entry} are as recorded; after adding to them, run with UPDATE=1`, () => {
    const source = ts.createSourceFile("types.d.ts", readFileSync(inRoot("dist", `${entry}.d.ts`), "utf8"), ts.ScriptTarget.Latest);
    const statements = source.statements.map((statement) => ts.createPrinter({ removeComments: true }).printNode(ts.EmitHint.Unspecified, statement, source));
    const types = `${statements.filter((text) => entry === "index" || /^(export|declare global)/.test(text)).sort().join("\n")}\n`;
    if (process.env.UPDATE) writeFileSync(inRoot("tests/fixtures", `types-${entry}.txt`), types);
    assert.equal(types, fixture(`types-${entry}.txt`));
  });
}
