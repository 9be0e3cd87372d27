import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { gain, page, PRESETS, read, reloaded, tap, toggle, verdict } from "./support.mjs";

const draft = (input) => page.draftOf({ by: "ron", ...input });
const PINFU = draft({ rules: "tenhou", hand: "234m345678p2399s", win: "4s" });
const WUHAN = draft({
  rules: "wuhan",
  hand: "55p56789s333z (234p@east)",
  win: "4s",
  from: "west",
  indicators: "7p",
  setAside: "8p",
  others: { west: { melds: "(999p@south)" } },
});

test("what other rules cannot read is named, and is still there after a reload under them", () => {
  assert.deepEqual(read(WUHAN, "tenhou").leftOut, [
    { kind: "field", field: "setAside", opponents: false, tiles: undefined },
  ]);
  for (const rules of PRESETS) assert.deepEqual(reloaded(WUHAN, rules), { ...WUHAN, called: undefined }, rules);
});

test("a flag that the rules lack counts as the one that it implies", () => {
  assert.equal(
    gain({ ...PINFU, flags: ["double-riichi"] }, { rules: "tenhou", options: { doubleRiichi: false } }),
    2000,
  );
  for (const flag of ["fever-riichi", "open-riichi"]) {
    const { input, leftOut } = read(
      draft({ rules: "tsukasadori", hand: "777p123p456s23s99p", win: "4s", flags: [flag] }),
      "tenhou",
    );
    assert.deepEqual(
      page
        .score(input)
        .lines.filter(({ unit }) => unit === "han")
        .map(({ id }) => id),
      ["riichi"],
    );
    assert.deepEqual(leftOut, [{ kind: "flag", flag, opponents: false, readAs: "riichi" }]);
  }
});

test("flowers are no gari", () => {
  const { input, leftOut } = read(
    draft({ rules: "xiamen", hand: "123456m55777p23s (777z)", win: "4s", setAside: "15f" }),
    "tsukasadori",
  );
  assert.deepEqual([input.setAside, leftOut[0].tiles], [undefined, ["1f", "5f"]]);
});

test("a game with one indicator reads the first, and red fives as plain ones", () => {
  const { input, leftOut } = read(draft({ rules: "tenhou", hand: "406p (055s)", indicators: "0m3s" }), "wuhan");
  assert.deepEqual([input.hand, input.indicators], ["456p (555s)", "5m"]);
  assert.deepEqual(leftOut.find(({ field }) => field === "indicators").tiles, ["3s"]);
});

test("a tile is removed from beside those that are left out", () => {
  const mixed = { ...page.EMPTY_DRAFT, setAside: ["1f", "9m", "2f", "1m"] };
  const handState = read(mixed, "tsukasadori");
  const [first] = page.tilesShown(handState, page.SET_ASIDE);
  assert.deepEqual(
    [first.item, page.removeTile(handState, page.SET_ASIDE, first.at).setAside],
    ["1m", ["1f", "9m", "2f"]],
  );
});

test("a meld that is changed keeps what these rules do not read of it", () => {
  const pung = draft({ rules: "tenhou", hand: "(055p@north)" });
  assert.equal(
    read(page.changeMeld(read(pung, "wuhan"), page.HAND, 0, { from: "right" }), "tenhou").input.hand,
    "(055p@west)",
  );
  assert.equal(
    read(page.changeMeld(read(pung, "tenhou-3p"), page.HAND, 0, { tiles: ["5p", "5p", "5p"] }), "tenhou").input.hand,
    "(555p@north)",
  );
});

test("opponents keep their place beside the player", () => {
  const { hand, from, others } = read({ ...WUHAN, seat: "north" }, "wuhan").input;
  assert.deepEqual([hand, from, others], ["55p56789s333z (234p@west)", "east", { east: { melds: "(999p@north)" } }]);
  for (let seed = 0; seed < 10; seed++) {
    const random = page.randomDraft({ rules: "wuhan" }, seed);
    for (const seat of page.WINDS) assert.equal(verdict({ ...random, seat }, "wuhan").error, undefined);
  }
});

test("a table of three leaves out the player opposite, and keeps the one on the left", () => {
  const { input, leftOut } = read({ ...PINFU, hand: [], seat: "east", from: "left", liable: "across" }, "tenhou-3p");
  assert.deepEqual([input.from, input.liable, leftOut], ["west", undefined, [{ kind: "across" }]]);
});

test("a flag brings what it needs", () => {
  const swimming = toggle(
    draft({ rules: "xiamen", hand: "123789m456p2225s666z", win: "9p", indicators: "5s" }),
    "xiamen",
    "swim",
  );
  assert.deepEqual([swimming.by, verdict(swimming, "xiamen").result.win], ["tsumo", true]);
  assert.deepEqual(page.wonBy(swimming, page.ruleset({ rules: "xiamen" }), "ron").flags, []);
  assert.deepEqual(toggle(PINFU, "tenhou", "ippatsu").flags, ["ippatsu", "riichi"]);
});

test("a fever's counts include its first win, and go with its flag", () => {
  const fever = {
    ...toggle(
      draft({ rules: "tsukasadori", hand: "777p123p456s23s99p", win: "4s" }),
      "tsukasadori",
      "fever-riichi",
      "ippatsu",
    ),
    fever: { self: 2 },
  };
  assert.deepEqual(
    [read(fever, "tsukasadori").input.fever, verdict(fever, "tsukasadori").result.win],
    [{ tsumo: 2, dealIns: { east: 1 } }, true],
  );
  const off = toggle(fever, "tsukasadori", "fever-riichi");
  assert.deepEqual([off.flags, off.fever], [[], {}]);
});

test("no run of taps on flags and ways of winning leaves flags that contradict each other", () => {
  const hands = {};
  const property = (rules, taps) => {
    const ruleset = page.ruleset({ rules });
    const choices = [...ruleset.flags, "ron", "tsumo"];
    const won = (hands[rules] ??= { ...page.randomDraft({ rules }, 1), flags: [], fever: {} });
    const tapped = taps
      .map((at) => choices[at % choices.length])
      .reduce(
        (before, choice) =>
          ruleset.flags.includes(choice) ? toggle(before, rules, choice) : page.wonBy(before, ruleset, choice),
        won,
      );
    assert.doesNotMatch(verdict(tapped, rules).error?.code ?? "", /^flag-(conflict|needs-(flag|ron|tsumo))$/);
  };
  fc.assert(fc.property(fc.constantFrom(...PRESETS), fc.array(fc.nat(), { maxLength: 8 }), property), {
    seed: 1,
    numRuns: 120,
  });
});

test("a riichi left on is no part of the analysis of a hand that cannot have it", () => {
  for (const [hand, needs] of [
    ["2355m23348p79s116z", "ready"],
    ["234m345p2399s (678p)", "closed"],
  ]) {
    const { unfit, position, analysis } = verdict(
      draft({ rules: "tenhou", hand, flags: ["riichi", "ippatsu"] }),
      "tenhou",
    );
    assert.deepEqual([unfit, position.flags], [[{ flag: "riichi", needs }], undefined]);
    assert.deepEqual(analysis, page.analyze({ rules: "tenhou", hand }));
  }
  assert.deepEqual(
    verdict(draft({ rules: "tenhou", hand: "234m345678p2399s", flags: ["riichi"] }), "tenhou").position.flags,
    ["riichi"],
  );
});

test("no rules are given a field, flag or seat that they refuse", () => {
  const property = (rules, seed, other) =>
    assert.doesNotMatch(
      verdict(page.randomDraft({ rules }, seed), other).error?.code ?? "",
      /field-not-read|flag-not-in-rules|no-such-seat|cannot-set-aside|not-an-indicator/,
    );
  fc.assert(fc.property(fc.constantFrom(...PRESETS), fc.nat(), fc.constantFrom(...PRESETS), property), {
    seed: 1,
    numRuns: 120,
  });
});

test("every Riichi preset is a variant of the game of that name", () => {
  assert.deepEqual(
    page.gameOf("tenhou").presets.toSorted(),
    page
      .rulesets()
      .filter(({ family }) => family === "riichi")
      .map(({ id }) => id)
      .sort(),
  );
});

test("an opponent's discards and declarations are read under every preset, and outlast a reload", () => {
  const declaring = [];
  for (const rules of PRESETS) {
    const ruleset = page.ruleset({ rules });
    const river = tap(page.EMPTY_DRAFT, rules, "19p", { place: { field: "discards", side: "left" } });
    assert.deepEqual(read(river, rules).input.others, { east: { discards: "19p" } }, rules);
    for (const flag of page.opponentFlags(ruleset)) {
      const declared = page.withOpponentFlagToggled(river, ruleset, "left", flag);
      const { input, leftOut } = read(reloaded(declared, rules), rules);
      assert.deepEqual([input.others.east, leftOut], [{ discards: "19p", flags: [flag] }, []], rules);
      assert.equal(verdict(declared, rules).error, undefined, `${rules} ${flag}`);
      if (flag === "riichi") declaring.push(rules);
    }
  }
  assert.deepEqual(
    declaring,
    PRESETS.filter((rules) => page.ruleset({ rules }).flags.includes("riichi")),
  );
});
