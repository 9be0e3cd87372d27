// A match as a score sheet for other front ends: names, the ledger, corrections, and the words for them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { Match, price } from "mahjong-rules";
import { paymentText, roundLabel, tileName } from "mahjong-rules/locales";
import { inRoot } from "../../scripts/lib/shell.mjs";

const ron = (seat, from, han = 1) => ({ ending: "win", wins: [{ seat, by: "ron", from, han, fu: 30 }] });

test("matches saved in format 3 open, and are saved again unchanged", () => {
  for (const line of readFileSync(inRoot("tests/fixtures/matches-3.jsonl"), "utf8").trim().split("\n")) {
    const { save, scores, names } = JSON.parse(line);
    const match = Match.fromJSON(save);
    assert.deepEqual([match.toJSON(), match.ledger.map((each) => each.scores), match.names], [save, scores, names]);
    assert.throws(() => Match.fromJSON({ ...save, version: 4 }), { code: "newer-save" });
  }
});

test("a match keeps the format that earlier releases read until it needs the next", () => {
  const match = new Match({ rules: "tenhou" });
  match.record(ron("south", "west"));
  assert.equal(match.toJSON().version, 2);
  match.adjust([1, 0, 0, 0]);
  assert.equal(match.toJSON().version, 3);
  match.undo();
  assert.deepEqual([match.toJSON().version, match.entries], [2, []]);
});

test("a correction keeps why a later hand was aborted", () => {
  const match = new Match({ rules: "tenhou" });
  match.record(ron("east", "west"));
  match.record({ ending: "abortive", abort: "four-kongs", riichi: ["south"] });
  match.correct(0, ron("south", "west"));
  assert.deepEqual(match.entries[1], { ending: "abortive", abort: "four-kongs", riichi: ["east"] });
});

test("a bad entry is refused by name, and changes nothing", () => {
  const match = new Match({ rules: "tenhou", names: ["A", "B", "C", "D"] });
  match.record(ron("south", "west"));
  const before = match.toJSON();
  for (const [move, fault] of [
    [() => match.correct(0), { code: "wrong-type" }],
    [() => match.correct(1, ron("south", "west")), { code: "out-of-range", field: "at" }],
    [() => match.remove(-1), { code: "out-of-range", field: "at" }],
    [() => match.adjust([1, 2, 3, 4, 5]), { code: "too-many", field: "adjustment" }],
    [() => match.adjust([0.5, 0, 0, 0]), { code: "out-of-range", field: "adjustment" }],
    [() => match.adjust([0, 0, 0, 0], "x".repeat(201)), { code: "too-long", field: "note" }],
    [() => match.insert(0, { end: true }), { code: "match-over", field: "ledger.1" }],
    [() => match.insert(0, { end: false }), { code: "wrong-type", field: "end" }],
    [() => new Match({ rules: "tenhou", names: "ABCD" }), { code: "wrong-type", field: "names" }],
  ]) {
    assert.throws(move, fault);
  }
  assert.deepEqual(match.toJSON(), before);
});

test("a corrected match is the match that was entered right at once", () => {
  const player = fc.nat(3);
  const hand = fc.record({
    kind: fc.constantFrom("ron", "tsumo", "draw", "nagashi", "adjust"),
    who: player,
    step: fc.integer({ min: 1, max: 3 }),
    riichi: fc.uniqueArray(player),
  });
  const entryOf = ({ kind, who, step, riichi }, { seats }) => {
    const seatOf = (index) => Object.keys(seats).find((seat) => seats[seat] === index % 4);
    const [seat, other, deposits] = [seatOf(who), seatOf(who + step), { riichi: riichi.map(seatOf) }];
    if (kind === "adjust") return { adjustment: [who, step, 0, 0] };
    if (kind === "draw") return { ending: "exhaustive", ready: [seat], ...deposits };
    if (kind === "nagashi") return { ending: "nagashi", nagashi: [seat, other], ready: [other], ...deposits };
    return { ending: "win", wins: [{ seat, by: kind, from: other, han: step, fu: 40 }], ...deposits };
  };
  const entered = (hands) => {
    const match = new Match({ rules: "ema", options: { nagashiMangan: true } });
    hands.forEach((each, at) => match.insert(at, entryOf(each, match.state)));
    return match;
  };
  const check = (hands, right, place) => {
    const [match, at] = [entered(hands), place % hands.length];
    match.correct(at, entryOf(right, match.ledger[at].before));
    const expected = entered(hands.with(at, right)).ledger;
    assert.deepEqual([match.ledger, Match.fromJSON(JSON.stringify(match)).ledger], [expected, expected]);
  };
  fc.assert(fc.property(fc.array(hand, { minLength: 1, maxLength: 8 }), hand, fc.nat(), check), { seed: 1 });
});

test("payments are said as players say them", () => {
  const said = (input, lang = "en") => paymentText(price({ rules: "tenhou", han: 5, by: "tsumo", ...input }), lang);
  assert.deepEqual(
    [{}, { by: "ron" }, { seat: "east" }, { repeats: 1 }, { rules: "tenhou-3p" }].map((input) => said(input)),
    ["2000/4000", "8000", "4000 all", "2100/4100", "2000/4000"],
  );
  assert.equal(said({ seat: "east" }, "ja"), "4000オール");
  assert.equal(said({ han: undefined, yakuman: 1, by: "ron", liable: "west" }), "16000/16000");
  const fan = { east: 1, south: 3, west: 0, north: 2 };
  assert.equal(said({ rules: "wuhan", han: undefined, hard: true, fan }), "128/32/128");
});

test("rounds and tiles have their players' names", () => {
  const { state } = new Match({ rules: "tenhou", round: "south", dealer: 3, repeats: 1 });
  assert.deepEqual(
    ["en", "ja", "zh"].map((lang) => roundLabel(state, lang)),
    ["South 4, 1 honba", "南4局 1本場", "南4局 1本场"],
  );
  assert.equal(roundLabel(state, "zh", { family: "hubei" }), "南4局 连1庄");
  assert.equal(roundLabel({ round: "east", dealer: 0 }, "en"), "East 1");
  assert.deepEqual([tileName("0p", "en"), tileName("7z", "ja")], ["red 5 circles", "中"]);
});
