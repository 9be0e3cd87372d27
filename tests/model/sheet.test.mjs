import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import Papa from "papaparse";
import { page, PRESETS } from "./support.mjs";

const NAMES = ["Aiko", "Ben", "Chen", "Dara"];

function begun(rules, options, names = NAMES) {
  const players = page.ruleset({ rules, options }).seats.length;
  return page.opened(new page.Match({ rules, options, seed: 1, names: names.slice(0, players) }).toJSON());
}

const recorded = (game, form) =>
  page.opened(page.withEntry(game, page.endOf(game), page.entryOf(game, { ...page.EMPTY_FORM, ...form })).toJSON());

const win = (seat, source, count = {}) => ({ winners: [{ seat, count }], source });

/** The cells that a winner can tap. */
function cellsFor(game, form) {
  const counted = page.countedFor(game, form, form.winners[0]);
  const table = page.hanTable(game.ruleset, counted);
  return table
    ? [...table.rows.flatMap(({ cells }) => cells).filter(Boolean), ...table.limits]
    : page.ladder(page.mainField(game.ruleset), counted);
}

test("the table of han and fu is the familiar one, with gaps where no hand exists", () => {
  const game = begun("tenhou");
  const tableFor = (form) => page.hanTable(game.ruleset, page.countedFor(game, form, form.winners[0]));
  const said = (cells) => cells.map((cell) => cell && page.paymentText(cell.win, "en"));
  const ron = tableFor(win("south", "east"));
  assert.deepEqual(
    ron.rows.slice(0, 2).map(({ fu, cells }) => [fu, ...said(cells)]),
    [
      [25, undefined, "1600", "3200", "6400"],
      [30, "1000", "2000", "3900", "7700"],
    ],
  );
  assert.deepEqual(said(ron.limits), ["8000", "12000", "16000", "24000", "32000"]);
  assert.deepEqual(said(tableFor(win("east", "tsumo")).rows[0].cells), [undefined, "700 all", "1300 all", "2600 all"]);
});

test("under every preset, each cell is recorded at the payment that it shows", () => {
  for (const rules of PRESETS) {
    const game = begun(rules);
    for (const form of [win("south", "east"), win("east", "tsumo")]) {
      const cells = cellsFor(game, form);
      assert.ok(cells.length > 1, rules);
      for (const cell of cells) {
        const [line] = recorded(game, page.recounted(game, form, form.winners[0], cell.count)).ledger;
        assert.deepEqual(line.changes, Object.values(cell.win.changes), `${rules} ${JSON.stringify(cell.count)}`);
      }
    }
  }
});

test("under every preset, each ending that is offered can be recorded, and opens again as it was entered", () => {
  for (const rules of PRESETS) {
    const game = begun(rules);
    const won = page.randomHand({ rules, seed: 3 });
    const brought = (form) => page.withTiles(game, { ...page.EMPTY_FORM, ...form }, "south", won);
    const falseWin = { kind: "false-win", offender: "south" };
    const forms = [
      win("west", "tsumo"),
      { kind: "exhaustive", ready: ["east"] },
      { kind: "abortive" },
      { kind: "nagashi", nagashi: ["south"] },
      game.recordable.falseWinNeedsHand ? brought(falseWin) : falseWin,
      { kind: "adjustment", amounts: [5, -5], note: "Wrong change" },
    ];
    for (const form of forms.filter(({ kind = "win" }) => [...game.recordable.endings, "adjustment"].includes(kind))) {
      const { entries, ledger } = recorded(game, form);
      assert.deepEqual(recorded(game, page.formOf(entries[0])).ledger, ledger, `${rules} ${form.kind}`);
    }
  }
});

test("a hand from the calculator is paid what it scored there, and names the winner and the discarder", () => {
  fc.assert(
    fc.property(fc.constantFrom(...PRESETS), fc.nat(1000), (rules, seed) => {
      const game = begun(rules);
      const { round, repeats, sticks, ...input } = page.randomHand({ rules, seed });
      const result = page.score(input);
      fc.pre(result.win);
      const form = page.withTiles(game, { ...page.EMPTY_FORM, ...win("south", "tsumo") }, "south", input);
      const { ledger, entries } = recorded(game, form);
      assert.equal(ledger[0].wins[0].points, result.points);
      assert.deepEqual(recorded(game, page.formOf(entries[0])).ledger, ledger);
    }),
    { seed: 18, numRuns: 300 },
  );
});

test("a false win in a locked round is paid to the swimmer, by the swimmer's hand", () => {
  const game = begun("xiamen");
  const hand = { hand: "123m456m789m123p456p5s", indicators: "5s", flags: ["double-swim"] };
  const input = { rules: "xiamen", ...hand, by: "ron", seat: "west" };
  const form = page.withTiles(
    game,
    { ...page.EMPTY_FORM, kind: "false-win", offender: "south", swimmer: "west" },
    "west",
    input,
  );
  const { changes } = page.settle({ rules: "xiamen", ending: "false-win", seat: "south", swimmer: "west", ...hand });
  assert.deepEqual(recorded(game, form).ledger[0].changes, Object.values(changes));
});

test("a form says what it lacks", () => {
  const gap = (rules, form) => page.entryOf(begun(rules), { ...page.EMPTY_FORM, ...form });
  assert.equal(gap("tenhou", {}), "winner");
  assert.equal(gap("tenhou", win("east")), "source");
  assert.equal(gap("tenhou", { kind: "nagashi" }), "who");
  assert.equal(gap("wuhan", { kind: "false-win", offender: "east" }), "claim");
  assert.equal(gap("tenhou", { kind: "adjustment", amounts: [-0, 0] }), "amounts");
});

test("nobody deals in to their own hand, and only one player wins a self-draw", () => {
  const form = { ...page.EMPTY_FORM, ...win("south", "east", { han: "3" }) };
  assert.deepEqual(page.withSoleWinner(form, "east"), { ...form, ...win("east", undefined, { han: "3" }) });
  const both = page.withWinnerToggled(form, "west");
  assert.deepEqual(page.withSource(both, "tsumo").winners, form.winners);
  assert.deepEqual(page.withSource(both, "west").winners, form.winners);
});

test("renaming changes nothing else", () => {
  const game = recorded(recorded(begun("tenhou"), win("west", "east")), { kind: "adjustment", amounts: [100] });
  const renamed = page.opened(page.withNames(game, ["A", "B", "C", "D"]).toJSON());
  assert.deepEqual([renamed.names, renamed.ledger], [["A", "B", "C", "D"], game.ledger]);
});

test("totals go by name wherever people sat, and keep presets apart", () => {
  const first = recorded(begun("mcr"), win("east", "tsumo", { points: "12" }));
  const second = recorded(
    begun("mcr", undefined, ["Eve", "Aiko", "Ben", "Chen"]),
    win("east", "south", { points: "8" }),
  );
  const [mcr, other, ...rest] = page.totalsOf([
    first,
    recorded(begun("tenhou"), win("east", "west")),
    second,
    begun("wuhan"),
  ]);
  const resultOf = ({ standings }, player) => standings.find((standing) => standing.player === player).result;
  assert.deepEqual([mcr.games, other.games, rest], [[0, 2], [1], []]);
  assert.equal(mcr.players.find(({ name }) => name === "Aiko").total, resultOf(first, 0) + resultOf(second, 1));
  assert.deepEqual(mcr.players.find(({ name }) => name === "Dara").results, [resultOf(first, 3), undefined]);
});

test("in a spreadsheet, names and notes stay text and amounts stay numbers", () => {
  const names = ['=HYPERLINK("x")', "007", "＠陈, 伟", "-Dara\n"];
  const game = recorded(recorded(begun("tenhou", undefined, names), win("east", "south")), {
    kind: "adjustment",
    amounts: [0, -500],
    note: "+1+1",
  });
  const csv = page.csvOf([game], "en");
  const [header, , hand, adjustment] = Papa.parse(csv).data;
  assert.equal(csv[0], "\ufeff");
  assert.deepEqual(
    header.slice(4),
    names.map((name) => `'${name}`),
  );
  assert.deepEqual(hand.slice(2), ["East 1", `'${names[0]} from 007: 1 han 30 fu 1500`, "1500", "-1500", "0", "0"]);
  assert.deepEqual(adjustment.slice(3), ["'+1+1", "0", "-500", "0", "0"]);
});

const FIXTURE = JSON.parse(readFileSync(new URL("../fixtures/sheet-1.json", import.meta.url), "utf8"));

test("a sheet of version 1 opens whole, from storage and from a link", () => {
  for (const evening of [page.asEvening(FIXTURE.stored), page.unpacked(FIXTURE.link)]) {
    const games = evening.games.map(page.opened);
    const seen = games.map(({ names, ledger, state }) => ({ names, entries: ledger.length, scores: state.scores }));
    assert.deepEqual(seen, FIXTURE.games);
    assert.deepEqual(page.unpacked(page.packed(evening)), evening);
  }
});

const UNRECORDED = JSON.parse(readFileSync(new URL("../fixtures/unrecorded-1.json", import.meta.url), "utf8"));

/** What the fixture's sheet resumes when the browser holds `kept`. */
function resumedFrom(context, kept) {
  globalThis.localStorage = { getItem: (key) => (key === "mahjong-rules/1/unrecorded" ? JSON.stringify(kept) : null) };
  context.after(() => delete globalThis.localStorage);
  const { started, games } = page.asEvening(FIXTURE.stored);
  return page.unrecorded(started, page.opened(games[0]));
}

test("an unrecorded entry of version 1 is resumed whole", (context) => {
  assert.deepEqual(resumedFrom(context, UNRECORDED), { slot: UNRECORDED.slot, form: UNRECORDED.form });
});

test("an unrecorded entry is passed over if it is damaged, or is for another game", (context) => {
  const forms = [
    { kind: "chow" },
    { winners: [null] },
    { winners: [{ seat: "south" }] },
    { winners: [{ seat: "south", count: {}, tiles: { hand: "12" } }] },
    { deposits: "east" },
    { source: "up" },
    { claim: {} },
    { amounts: ["many"] },
    { note: 1 },
  ].map((change) => ({ form: { ...UNRECORDED.form, ...change } }));
  const others = [{ started: 1 }, { check: "other" }, { slot: { at: 99 } }, { slot: null }, { form: null }];
  for (const change of [...forms, ...others])
    assert.equal(resumedFrom(context, { ...UNRECORDED, ...change }), undefined, JSON.stringify(change));
});

test("a sheet that is damaged or newer is known as such", () => {
  const { stored, link } = FIXTURE;
  const [game] = stored.games;
  assert.equal(page.asEvening({ ...stored, version: 2 }), "newer");
  assert.equal(page.asEvening({ ...stored, games: [{ ...game, version: 99 }] }), "newer");
  for (const value of [
    null,
    7,
    [],
    { ...stored, started: 1e99 },
    { ...stored, games: [null] },
    { ...stored, games: [{ ...game, records: [] }] },
  ])
    assert.equal(page.asEvening(value), "damaged");
  for (const text of ["!", "AAAA", link.slice(0, -40), link.slice(1)]) assert.equal(page.unpacked(text), "damaged");
});
