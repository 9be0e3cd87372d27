import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { gain, page, pickOf, PRESETS, read, reloaded, tap, toggle, verdict } from "./support.mjs";

const { EMPTY_DRAFT, HAND, SET_ASIDE, WIN } = page;
const KONG = { mode: "concealed-kong" };

const shown = (draft, rules) => {
  const { hand, win } = read(draft, rules).input;
  return [hand, win];
};

test("a flower is tapped in as the winning tile only where it can be robbed", () => {
  const waiting = tap(EMPTY_DRAFT, "taiwan", "1234567f147m258p369s1234567z");
  const robbed = { ...tap(waiting, "taiwan", "8f", { place: WIN }), from: "left" };
  assert.ok(verdict(robbed, "taiwan").result.lines.some(({ id }) => id === "robbed-flower"));
  assert.equal(typeof pickOf(waiting, "taiwan", "7f", { place: WIN }), "string");
  assert.equal(pickOf(EMPTY_DRAFT, "mcr", "8f", { place: WIN }), "not-in-hand");
});

test("a kong made after its tiles were tapped leaves the last tile to win", () => {
  const riichi = toggle(EMPTY_DRAFT, "tenhou", "riichi");
  const late = tap(tap(tap(riichi, "tenhou", "8888222m456p2278s"), "tenhou", "8m", KONG), "tenhou", "9s");
  const early = tap(tap(riichi, "tenhou", "8m", KONG), "tenhou", "222m456p22789s");
  assert.deepEqual([shown(late, "tenhou"), gain(late, "tenhou")], [["222m456p2278s [8888m]", "9s"], 1600]);
  assert.deepEqual(read(late, "tenhou").input, read(early, "tenhou").input);
});

test("a kong can take the fourteenth tile, even one chosen to win", () => {
  const full = tap(EMPTY_DRAFT, "tenhou", "888222m456p2278s8m");
  for (const draft of [full, page.pinned(read(full, "tenhou"))])
    assert.deepEqual(shown(tap(draft, "tenhou", "8m", KONG), "tenhou"), ["222m456p2278s [8888m]", undefined]);
});

test("a meld of new tiles can be the last thing entered", () => {
  const eleven = tap(EMPTY_DRAFT, "tenhou", "234m406p22789s");
  assert.deepEqual(shown(tap(eleven, "tenhou", "1z", KONG), "tenhou"), ["234m406p2278s [1111z]", "9s"]);
  assert.equal(gain(tap(eleven, "tenhou", "7z", { mode: "pung" }), "tenhou"), 2000);
  assert.deepEqual(shown(tap(eleven, "tenhou", "3m", { mode: "chow" }), "tenhou"), ["234m406p2278s (345m)", "9s"]);
});

test("the winning tile stays while another tile is corrected", () => {
  const wrong = tap(EMPTY_DRAFT, "tenhou", "1z3m456p789s11122z1m");
  const lacking = page.removeTile(read(tap(EMPTY_DRAFT, "tenhou", "9m3m456p789s11122z1m"), "tenhou"), HAND, 0);
  assert.deepEqual(shown(tap(lacking, "tenhou", "2m"), "tenhou"), ["23m456p789s11122z", "1m"]);
  assert.deepEqual(shown(page.removeTile(read(wrong, "tenhou"), WIN, 0), "tenhou"), ["3m456p789s111122z", undefined]);
});

test("the winning tile stays while a meld is corrected", () => {
  const open = tap(tap(EMPTY_DRAFT, "tenhou", "1m", { mode: "chow" }), "tenhou", "234678p99234s");
  assert.deepEqual(shown(tap(page.removeMeld(read(open, "tenhou"), HAND, 0), "tenhou", "123m"), "tenhou"), [
    "123m234678p2399s",
    "4s",
  ]);
});

test("a gari is set aside whether it is tapped after the hand, before it or within it", () => {
  for (const taps of ["123406789p2399s4s1m", "1m123406789p2399s4s", "123406789p2399s1m4s"]) {
    const { hand, win, setAside } = read(tap(EMPTY_DRAFT, "tsukasadori", taps), "tsukasadori").input;
    assert.deepEqual({ hand, win, setAside }, { hand: "123406789p2399s", win: "4s", setAside: "1m" }, taps);
  }
});

test("thirteen orphans keeps the gari that it is made of", () => {
  const draft = tap(EMPTY_DRAFT, "tsukasadori", "19m19p19s12345677z5m");
  assert.deepEqual([verdict(draft, "tsukasadori").result.yakuman > 0, draft.setAside], [true, ["5m"]]);
});

test("a tile that cannot be picked has a reason", () => {
  const full = tap(EMPTY_DRAFT, "tenhou", "1111m456p789s1122z");
  assert.equal(pickOf(full, "tenhou", "1m"), "too-many-copies");
  assert.equal(pickOf(full, "tenhou", "1z", { mode: "chow" }), "no-such-meld");
  assert.equal(pickOf(full, "tenhou", "9p", { mode: "pung" }), "no-room-for-meld");
  assert.equal(
    pickOf({ ...EMPTY_DRAFT, discards: ["9p", "9p"] }, "tenhou", "9p", { mode: "pung" }),
    "no-copies-for-meld",
  );
  assert.equal(pickOf(EMPTY_DRAFT, "wuhan", "9p", { place: SET_ASIDE }), "cannot-set-aside");
});

test("every meld that the engine offers is written as it writes it", () => {
  const seating = page.seatingOf(page.WINDS, "south");
  const melds = ["tenhou", "tsukasadori", "xiamen"].flatMap((rules) =>
    page.inspect({ rules, indicators: "5s" }).kinds.flatMap((kind) => kind.melds),
  );
  for (const meld of [...melds, ...page.parse("[xxxx] (0555s+6z@east) (555p+0p+6z@west)").melds])
    assert.equal(page.seatedMeld(page.draftMeld(meld, seating), seating).text, meld.text);
  assert.ok(melds.length > 500);
});

/** The steps that enter a won hand: each concealed tile, each meld and each flower. `held` melds are first tapped as tiles. */
function stepsFor(won, rules, held) {
  const tile = (face) => (draft) => tap(draft, rules, face);
  // The picker gives the plainest meld, and the meld's own editor its red fives, wilds and supplier.
  const meld = (wanted, index) => (draft) => {
    const start = wanted.tiles.find((face) => typeof pickOf(draft, rules, face, { mode: wanted.kind }) === "function");
    const made = tap(draft, rules, start, { mode: wanted.kind });
    return { ...made, melds: made.melds.with(-1, { ...wanted, index }) };
  };
  const isPlainKong = ({ tiles }) =>
    held && tiles.length === 4 && new Set(tiles).size === 1 && !tiles[0].startsWith("5");
  return [
    ...won.hand.map((face) => [tile(face)]),
    ...won.melds.map((wanted, index) => [...(isPlainKong(wanted) ? wanted.tiles.map(tile) : []), meld(wanted, index)]),
    ...won.setAside.map((face) => [(draft) => tap(draft, rules, face, { place: SET_ASIDE })]),
  ];
}

test("any order of taps that enters the same tiles, melds and winning tile gives the same score", () => {
  let withMelds = 0;
  const property = (rules, seed, order, winFirst, held, reloads) => {
    const won = page.randomDraft({ rules }, seed);
    fc.pre(won.win !== undefined);
    const steps = stepsFor(won, rules, held && !winFirst)
      .map((step, index) => ({ step, key: order[index] }))
      .sort((a, b) => a.key - b.key)
      .flatMap(({ step }) => step);
    const win = (draft) => tap(draft, rules, won.win, { place: winFirst ? WIN : HAND });
    const all = winFirst ? [win, ...steps] : [...steps, win];
    const entered = all.reduce((draft, step) => step(draft), {
      ...won,
      hand: [],
      win: undefined,
      melds: [],
      setAside: [],
    });
    // The order of calls is a fact of the hand: it decides who is liable.
    const draft = { ...entered, melds: entered.melds.toSorted((a, b) => a.index - b.index) };
    assert.deepEqual(
      verdict(reloads ? reloaded(draft, rules) : draft, rules).result,
      page.score(page.randomHand({ rules, seed })),
    );
    withMelds += Number(won.melds.length > 0);
  };
  const orders = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(fc.constantFrom(...PRESETS), fc.nat(), orders, fc.boolean(), fc.boolean(), fc.boolean(), property),
    { seed: 1, numRuns: 60 },
  );
  assert.ok(withMelds > 20);
});
