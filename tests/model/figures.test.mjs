// A figure is the same wherever it is shown.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gain, page, PRESETS, read, reloaded, verdict } from "./support.mjs";

/** Plays a hand with the bots, and shows `look` each view before its move. */
function played(rules, seed, look = () => {}) {
  const table = new page.Table({ rules, seed });
  while (!table.result) {
    const view = table.view(table.legalActions()[0].seat);
    look(view);
    table.play(page.suggest(view));
  }
  return table;
}

for (const rules of PRESETS) {
  test(`${rules}: each finished hand opens in the calculator with the same payments`, () => {
    const wins = Array.from({ length: 8 }, (_, seed) => played(rules, seed).result.wins).flat();
    for (const { input, result } of wins) {
      const opened = reloaded(page.draftFromTable(input), rules);
      assert.deepEqual(
        [verdict(opened, rules).result, read(opened, rules).leftOut],
        [result, []],
        JSON.stringify(input),
      );
    }
    assert.ok(wins.length >= 2);
  });

  test(`${rules}: each listed change of a house rule gives the score that it promised`, () => {
    let listed = 0;
    for (const seed of [1, 2]) {
      const draft = page.randomDraft({ rules }, seed);
      const handState = read(draft, rules);
      const now = page.verdictOn(handState).result;
      for (const option of page.ruleset({ rules }).options) {
        for (const { value, result } of page.effectsOf(handState, option, now)) {
          const changed = page.withOption({ rules }, option.id, value);
          assert.deepEqual(verdict(draft, changed).result, result, `${option.id}: ${value}`);
          listed++;
        }
      }
    }
    assert.ok(listed > 0);
  });
}

test("a hand that has just called opens with discards, and never as a win", () => {
  let complete = 0;
  for (let seed = 0; complete === 0 && seed < 1000; seed++) {
    played("wuhan", seed, (view) => {
      if (!view.called || page.shanten(view) >= 0) return;
      const draft = reloaded(page.draftFromView(view), "wuhan");
      const { result, analysis } = verdict(draft, "wuhan");
      assert.deepEqual(
        [result, read(draft, "wuhan").input.win, analysis.discards.length > 0],
        [undefined, undefined, true],
      );
      complete++;
    });
  }
  assert.ok(complete > 0);
});

test("the figure of a win is all that the winner gains", () => {
  const draft = page.draftOf({
    rules: "tenhou",
    hand: "99m2277p3388s115z",
    win: "5z",
    by: "ron",
    indicators: "2s",
    flags: [],
    repeats: 2,
    sticks: 1,
  });
  assert.deepEqual([verdict(draft, "tenhou").result.points, gain(draft, "tenhou")], [6400, 8000]);
});

test("a count includes the choices that it counts", () => {
  const ruleset = page.ruleset({ rules: "wuhan" });
  const fan = Object.fromEntries(page.WINDS.map((seat) => [`fan-${seat}`, "1"]));
  const counts = ["0", "1", "2"].map((bigHands) =>
    page.countOf({ rules: "wuhan" }, ruleset, { ...fan, by: "tsumo", way: "kong-flower", bigHands }),
  );
  assert.deepEqual(
    counts.map((count) => [count.bigHands, page.price(count).payments[0].amount]),
    [
      [1, 40],
      [1, 40],
      [2, 80],
    ],
  );
});

test("a count goes up and down with the choices that it counts", () => {
  const ruleset = page.ruleset({ rules: "wuhan" });
  const enter = (...changes) =>
    page.countOf(
      { rules: "wuhan" },
      ruleset,
      changes.reduce((params, change) => page.edited({ rules: "wuhan" }, ruleset, params, change), {}),
    ).bigHands;
  const flower = { way: "kong-flower" };
  assert.deepEqual(
    [
      enter(flower, { bigHands: 2 }, { way: undefined }),
      enter({ bigHands: 1 }, flower),
      enter(flower, { bigHands: 2 }, { by: "ron" }),
    ],
    [1, 2, 1],
  );
});

test("a counted fever includes its first win", () => {
  const count = page.countOf({ rules: "tsukasadori" }, page.ruleset({ rules: "tsukasadori" }), { "fever-tsumo": "1" });
  assert.deepEqual([count.fever, page.price(count).win], [{ tsumo: 1, dealIns: { east: 1, west: 0 } }, true]);
});

test("a house rule that would read more of the hand is listed", () => {
  const handState = read(page.draftOf({ rules: "wrc", hand: "234m340678p2399s4s", by: "ron" }), "wrc");
  const option = handState.ruleset.options.find(({ id }) => id === "redFives");
  assert.ok(
    page
      .effectsOf(handState, option, page.verdictOn(handState).result)
      .some(({ result }) => page.gainOf(result) === 2000),
  );
});
