// Nothing that stops one call half way breaks the next, or a table that is open.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { playOn } from "../support/play.mjs";
import { importSource } from "../support/source.mjs";

const { analyze, engine, Match, score, simulateTables, Table } = await importSource("api/index", "api/engine");

const POSITION = { rules: "tenhou", hand: "23m456p789s11122z" };
const WIN = { ...POSITION, win: "1m", by: "tsumo" };
const DRAW = { ending: "exhaustive", ready: ["east"] };

/** Asserts that scoring, a table and a match are after `mishap` as they were before it, and that the wasm was hit. */
function assertSurvives(mishap) {
  const [table, match] = [playOn(new Table({ rules: "tenhou", seed: 1 }), 9), new Match({ rules: "tenhou" })];
  match.record(DRAW);
  const look = () => [score(WIN), analyze(POSITION), table.view("east"), match.history];
  const [before, wasm] = [look(), engine()];
  mishap();
  assert.notEqual(engine(), wasm);
  assert.deepEqual(look(), before);
  assert.deepEqual(playOn(table).result, playOn(new Table({ rules: "tenhou", seed: 1 })).result);
}

/** Calls `work` at every depth, from the end of the stack upwards, until it has run through `times` times. */
function nearStackEnd(work, times) {
  let done = 0;
  (function descend() {
    try {
      descend();
    } catch {
      // The end of the stack.
    }
    if (done === times) return;
    work();
    done++;
  })();
}

test("a stack overflow inside a call", () => {
  const recurse = () => score(WIN) && recurse() + 1;
  assertSurvives(() => assert.throws(recurse, RangeError));
});

test("a panic, which says where it happened", (context) => {
  const logged = context.mock.method(console, "error", () => {});
  const table = new Table({ rules: "tenhou", seed: 3 });
  const [[action], wasm] = [table.legalActions(), engine()];
  assertSurvives(() => {
    // No input makes the engine panic. Being entered again, as it builds a move's events, does.
    const reentry = context.mock.method(Array, "of", () => wasm.tableActions(0));
    assert.throws(() => table.play(action), WebAssembly.RuntimeError);
    reentry.mock.restore();
  });
  assert.deepEqual(table.events("east"), new Table({ rules: "tenhou", seed: 3 }).events("east"));
  assert.match(logged.mock.calls[0].arguments[0], /panicked at .*\.rs:\d+/);
});

test("a script that is stopped for taking too long", () => {
  const endless = () => simulateTables({ rules: "tenhou", hands: 100_000_000 });
  assertSurvives(() => assert.throws(() => runInNewContext("endless()", { endless }, { timeout: 1000 }), /timed out/));
});

test("a move that overflows the stack at any point is either made and logged, or neither", () => {
  const [table, match] = [new Table({ rules: "tenhou", seed: 2 }), new Match({ rules: "tenhou" })];
  nearStackEnd(() => table.play(table.legalActions()[0]), 5);
  nearStackEnd(() => match.record(DRAW), 5);
  assert.deepEqual(Table.fromJSON(table.toJSON()).events("east"), table.events("east"));
  assert.deepEqual(Match.fromJSON(match.toJSON()).history, match.history);
  assert.ok(table.toJSON().actions.length >= 5 && match.history.length >= 5);
});

test("bad input costs no restart", () => {
  const wasm = engine();
  assert.throws(() => score({ ...WIN, hand: "11111m" }), { name: "MahjongError" });
  assert.equal(engine(), wasm);
});

test("a thousand tables in rotation are each rebuilt once at most, and tables that are thrown away take no more room", (context) => {
  const opened = context.mock.method(engine(), "tableOpen");
  const tables = Array.from({ length: 1000 }, (_, seed) => new Table({ rules: "tenhou", seed }));
  for (let round = 0; round < 4; round++) for (const table of tables) table.play(table.legalActions()[0]);
  assert.ok(opened.mock.callCount() > 1000 && opened.mock.callCount() <= 2000, `${opened.mock.callCount()} deals`);
  for (let seed = 0; seed < 2000; seed++) new Table({ rules: "tenhou", seed });
  assert.ok(opened.mock.calls.every(({ arguments: [slot] }) => slot < 1100));
});
