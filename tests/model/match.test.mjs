// A match against the bots, as the Play view keeps it in its link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./support.mjs";

const progressOf = (rules, params) => page.progressOf(rules, page.ruleset(rules), params);

/** The link after the player has played as a bot would, until `isEnough` or the end of the match. */
function playedOn(rules, start, isEnough = () => false) {
  let progress = progressOf(rules, start);
  while (!progress.match.over && !isEnough(progress.match)) {
    const hands = page.movesOf(progress.match);
    const { now } = progress.match.current.game;
    if (now.result) hands.push([]);
    else {
      const { seat, type, tiles, as } = page.suggest(now.view);
      hands.push([...hands.pop(), [seat[0], type !== "discard" && type, tiles, as].filter(Boolean).join(".")]);
    }
    progress = progressOf(rules, page.paramsOf(progress.terms, page.movesOf(page.playMatch(progress.terms, hands))));
  }
  return progress;
}

const TENHOU = { rules: "tenhou" };
const inThirdHand = () => playedOn(TENHOU, { seed: "3" }, ({ earlier }) => earlier.length === 2);

for (const [rules, params] of [
  [{ rules: "tenhou", options: { length: "east" } }, { seat: "west" }],
  [{ rules: "tsukasadori" }, { seat: "south", hands: "4" }],
  [{ rules: "xiamen" }, { hands: "3" }],
  [{ rules: "wuhan" }, { seat: "north", hands: "3" }],
]) {
  test(`a match of ${rules.rules} follows its player from seat to seat, and each hand starts from the last one's scores`, () => {
    const { match, damaged } = playedOn(rules, { seed: "2", ...params });
    const hands = [...match.earlier, match.current];
    assert.ok(match.over && !damaged);
    assert.ok(params.hands ? hands.length === Number(params.hands) : hands.length >= 4);
    assert.equal(hands[0].setup.seat, params.seat ?? "east");
    hands.reduce((expected, { setup: { seat }, game, before }) => {
      assert.equal(before.seats[seat], match.player);
      assert.equal(game.dealt.view.scores[seat], expected);
      return expected + game.now.result.changes[seat];
    }, hands[0].before.scores[match.player]);
  });
}

test("a match's first hand is the wall of its seed, as links to single hands have it", () => {
  const { view } = progressOf(TENHOU, { seed: "7" }).match.current.game.now;
  assert.deepEqual(view, new page.Table({ ...TENHOU, seed: 7 }).view("east"));
});

test("only rules that give a match no end get a number of hands", () => {
  const lengthOf = (rules, params = {}) => progressOf({ rules }, { seed: "1", ...params }).terms.hands;
  assert.deepEqual(
    ["tenhou", "wuhan", "xiamen", "totenko"].map((rules) => lengthOf(rules)),
    [undefined, undefined, 8, 8],
  );
  assert.deepEqual(
    ["2", "0", "65", "many"].map((hands) => lengthOf("xiamen", { hands })),
    [2, 8, 8, 8],
  );
});

test("a match made shorter than what has been played ends with the hand in play", () => {
  const { params } = inThirdHand();
  const { match, damaged } = playedOn(TENHOU, { ...params, hands: "1" });
  assert.deepEqual([match.earlier.length, match.over, damaged], [2, true, false]);
});

test("a damaged earlier hand is played on from its last good move, and other rules shelve the match whole", () => {
  const { params } = inThirdHand();
  const cutShort = params.hand2.split(" ").slice(0, 8).join(" ");
  for (const hand2 of [cutShort, `${cutShort} e.9z`]) {
    const { match, damaged } = progressOf(TENHOU, { ...params, hand2 });
    assert.deepEqual([match.earlier.length, damaged], [1, true]);
  }
  const elsewhere = progressOf({ rules: "wuhan" }, params);
  assert.deepEqual([elsewhere.shelved, elsewhere.match.earlier, elsewhere.params], [true, [], params]);
});

test("the costliest choices come worst first, without those that were all but the best", () => {
  const choice = (tiles, value) => ({ action: { seat: "east", type: "discard", tiles }, value, points: 1000 });
  const advised = [990, 700, 1000, 100, 900, 800].map((value, after) => ({
    decision: { after, action: choice("2m").action },
    advice: { choices: [choice("1m", 1000), choice("2m", value)] },
  }));
  const lossesIn = (some) => page.costliest(some).map(({ loss }) => loss);
  assert.deepEqual(lossesIn(advised), [900, 300, 200]);
  assert.deepEqual(lossesIn(advised.slice(0, 3)), [300]);
});
