// What users have stored still opens, and the public types change only on purpose.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { MahjongError, Match, Table } from "mahjong-rules";
import ts from "typescript";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { playOn } from "../support/play.mjs";
import { importSource } from "../support/source.mjs";

const { seal } = await importSource("api/save");

const fixture = (name) => readFileSync(inRoot("tests/fixtures", name), "utf8").replaceAll("\r\n", "\n");
const rows = (name) =>
  fixture(`${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const [tables, matches, corrected, current] = ["tables-1", "matches-1", "corrected-1", "saves-2"].map(rows);
const classOf = ({ format }) => (format === "mahjong-rules/table" ? Table : Match);
const saves = [...tables, ...matches, ...corrected, ...current].map(({ save }) => save);
const opened = (save) => classOf(save).fromJSON(save);

test("tables saved in format 1 open, with the walls that they had natively", () => {
  for (const { save, changes } of tables) assert.deepEqual(Table.fromJSON(save).result.changes, changes);
  for (const [rules, dealt] of fixture("walls-1.txt")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))) {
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

for (const { about, save, hand, changes, legal, endings, state } of corrected) {
  test(`format 1 opens whole, and saves again, with ${about}`, () => {
    for (const game of [opened(save), opened(opened(save).toJSON())]) {
      if (game instanceof Table) {
        assert.deepEqual(
          [game.toJSON().actions, game.view("east").position.hand, game.result?.changes, game.legalActions().length],
          [save.actions, hand, changes, legal],
        );
        assert.ok(playOn(game).result);
        continue;
      }
      assert.deepEqual(
        [game.history.map(({ ending }) => ending), game.toJSON().table?.actions],
        [endings, save.table?.actions],
      );
      // A penalty has moved from the score to the result, and nothing else has changed.
      const scores = game
        .standings()
        .sort((one, other) => one.player - other.player)
        .map(({ score, penalty }) => score - penalty);
      assert.deepEqual({ ...game.state, scores }, state);
    }
  });
}

test("a save of format 1 is given the old rule only if it needs it, and one of format 2 never is", () => {
  const { setup, actions } = corrected[0].save;
  const resealed = (version, kept) => ({ ...seal("mahjong-rules/table", { setup, actions: kept }), version });
  assert.deepEqual(opened(resealed(1, actions)).toJSON().setup.options, { ownFourWait: "concealed" });
  assert.deepEqual(opened(resealed(1, actions.slice(0, 1))).toJSON().setup, setup);
  assert.throws(() => opened(resealed(2, actions)), { code: "damaged-save" });
});

test("a match that was played past its corrected end stops after its hand in play", () => {
  const match = opened(corrected.find(({ save }) => save.table).save);
  match.record({ ending: "exhaustive", ready: [] });
  assert.equal(match.over, true);
});

test("the records of a match that was opened can be recorded on a new one", () => {
  for (const match of saves.map(opened).filter((game) => game instanceof Match)) {
    const { setup, records } = match.toJSON();
    const again = new Match(setup);
    for (const record of records) again.record(record);
    assert.deepEqual([again.state, again.history], [match.state, match.history]);
  }
});

test("a match of format 1 that a penalty ended opens unfinished", () => {
  const falseWin = { ending: "false-win", seat: "east" };
  const finished = [
    { setup: { rules: "ema", hands: 2, seed: 1 }, records: [falseWin, { ending: "exhaustive", ready: [] }] },
    { setup: { rules: "tenhou", options: { chombo: "penalty" }, seed: 1 }, records: [falseWin, falseWin] },
  ];
  for (const content of finished)
    assert.equal(opened({ ...seal("mahjong-rules/match", content), version: 1 }).over, false);
});

test("a quoted list in format 1 is the meld that it was then", () => {
  const win = {
    seat: "south",
    by: "tsumo",
    hand: "456p789s1555z",
    win: "1z",
    others: { west: { melds: '["1m","2m","3m"]' } },
  };
  const records = [{ ending: "win", wins: [{ ...win, hand: `${win.hand} ["7m","8m","9m"]` }] }];
  const match = opened({
    ...seal("mahjong-rules/match", { setup: { rules: "tenhou", seed: 1 }, records }),
    version: 1,
  });
  const [{ hand, others }] = match.toJSON().records[0].wins;
  assert.deepEqual([hand.endsWith("(789m)"), others.west.melds], [true, "(123m)"]);
});

test("tables and matches saved in format 2 open, and are saved again unchanged", () => {
  for (const { save, view, standings } of current) {
    const game = opened(save);
    // A result may have gained fields since.
    const asThen = (now, then) => then && Object.fromEntries(Object.keys(then).map((field) => [field, now[field]]));
    const places = game.standings?.().map((standing, at) => asThen(standing, standings[at]));
    assert.deepEqual([game.toJSON(), asThen(game.view?.("east"), view), places], [save, view, standings]);
  }
});

test("a match whose hand in play is no table of its own is damaged, whatever its check says", () => {
  const { setup, records } = matches[0].save;
  const own = new Table({ rules: "tenhou" }).toJSON();
  const sealed = (content) => seal("mahjong-rules/match", { setup, records, ...content });
  assert.equal(opened(sealed({ table: own })).table().seed, own.setup.seed);
  const faults = [0, "", false, null, {}, new Table({ rules: "wuhan" }).toJSON()].map((table) => ({ table }));
  for (const content of [
    ...faults,
    { table: own, setup: { ...setup, hands: records.length } },
    { records: "" },
    { setup: { rules: "tenhou" } },
  ]) {
    for (const version of [1, 2])
      assert.throws(() => opened({ ...sealed(content), version }), { code: "damaged-save" }, JSON.stringify(content));
  }
});

test("a save opens whatever the order of its fields", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  assert.deepEqual(Match.fromJSON(JSON.stringify(matches[0].save, reversed)).state, matches[0].state);
});

test("a save of a later format, of the other kind, or of nothing is refused", () => {
  const { save } = tables[0];
  assert.throws(() => Table.fromJSON({ ...save, version: 3 }), { code: "newer-save" });
  const cyclic = { ...save, setup: {} };
  cyclic.setup.deal = cyclic;
  for (const damaged of [
    matches[0].save,
    null,
    undefined,
    7,
    "",
    "{",
    [],
    cyclic,
    { ...save, setup: Object.create(null) },
    { ...save, actions: save.actions.slice(0, -1) },
    { ...save, actions: [Symbol("x")] },
  ]) {
    assert.throws(() => Table.fromJSON(damaged), { name: "MahjongError", code: "damaged-save" });
  }
});

test("a save with any part changed is refused, or else is the same save", () => {
  const check = (save, place, length, insertion) => {
    const text = JSON.stringify(save);
    const at = place % text.length;
    try {
      assert.deepEqual(
        classOf(save)
          .fromJSON(text.slice(0, at) + insertion + text.slice(at + length))
          .toJSON(),
        opened(save).toJSON(),
      );
    } catch (error) {
      if (!(error instanceof MahjongError)) throw error;
    }
  };
  const insertions = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.stringify(value)),
  );
  fc.assert(fc.property(fc.constantFrom(...saves), fc.nat(), fc.nat(20), insertions, check), {
    seed: 1,
    numRuns: Number(process.env.FUZZ_RUNS ?? 2000),
  });
});

/** The path of every value inside `value`. */
const paths = (value) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [[key], ...paths(inner).map((path) => [key, ...path])])
    : [];

function resealed({ format, version, check, ...content }) {
  if (content.table?.format) content.table = resealed(content.table);
  return { ...seal(format, content), version };
}

test("a save with any value changed and a right check is refused as damaged, or else works in every way", () => {
  const outcomes = { opened: 0, refused: 0 };
  const parts = saves.flatMap((save) => paths(save).map((path) => path.reduce((value, key) => value[key], save)));
  const values = fc.oneof(
    fc.constantFrom(...parts),
    fc.constantFrom(undefined, null, 0, -1, "", false, [], {}, "wuhan", "tenhou-3p"),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const check = (save, place, value) => {
    const mutant = structuredClone(save);
    const inner = paths(save).filter(([first]) => !["format", "version", "check"].includes(first));
    // Most paths are actions, so every other mutant has a named field changed.
    const among = place % 2 ? inner : inner.filter((path) => !/^\d+$/.test(path.at(-1)));
    const path = among[(place >> 1) % among.length];
    path.slice(0, -1).reduce((branch, key) => branch[key], mutant)[path.at(-1)] = value;
    let game;
    try {
      game = opened(resealed(JSON.parse(JSON.stringify(mutant))));
    } catch (error) {
      assert.equal(error.code, "damaged-save", error);
      return void outcomes.refused++;
    }
    outcomes.opened++;
    assert.deepEqual(opened(game.toJSON()).toJSON(), game.toJSON());
    if (game instanceof Table) assert.ok(playOn(game).result);
    else
      assert.equal(
        game.standings().length,
        game.over ? game.state.scores.length : Object.keys(playOn(game.table()).result.changes).length,
      );
  };
  fc.assert(fc.property(fc.constantFrom(...saves), fc.nat(), values, check), {
    seed: 1,
    numRuns: Number(process.env.FUZZ_RUNS ?? 2000),
  });
  assert.ok(outcomes.opened > 50 && outcomes.refused > 50, JSON.stringify(outcomes));
});

for (const entry of ["index", "locales", "elements"]) {
  test(`the public types of ${entry} are as recorded; after adding to them, run with UPDATE=1`, () => {
    const source = ts.createSourceFile(
      "types.d.ts",
      readFileSync(inRoot("dist", `${entry}.d.ts`), "utf8"),
      ts.ScriptTarget.Latest,
    );
    const statements = source.statements.map((statement) =>
      ts.createPrinter({ removeComments: true }).printNode(ts.EmitHint.Unspecified, statement, source),
    );
    const types = `${statements
      .filter((text) => entry === "index" || /^(export|declare global)/.test(text))
      .sort()
      .join("\n")}\n`;
    if (process.env.UPDATE) writeFileSync(inRoot("tests/fixtures", `types-${entry}.txt`), types);
    assert.equal(types, fixture(`types-${entry}.txt`));
  });
}
