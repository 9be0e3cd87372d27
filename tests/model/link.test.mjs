import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { page } from "./support.mjs";

const {
  countOf,
  EMPTY_DRAFT,
  fitOptions,
  linkFor,
  randomHand,
  handStateOf,
  readLink,
  rulesets,
  score,
  verdictOn,
  writeLink,
} = page;

const VIEWS = ["hand", "quick"];
const SEEDED = { seed: 1, numRuns: 800 };
const LINKS = JSON.parse(readFileSync(new URL("../browser/fixtures/links-1.json", import.meta.url), "utf8")).map(
  ({ fragment }) => fragment,
);
const presets = fc.constantFrom(...rulesets().map(({ id }) => id));

/** A link is refused by name, or gives a state that the page can draw and write again. */
function assertHandled(fragment) {
  const state = readLink(fragment, VIEWS);
  if (typeof state === "string") return assert.ok(["damagedLink", "newerLink"].includes(state));
  const handState = handStateOf(state.draft, state.rules);
  verdictOn(handState);
  countOf(state.rules, handState.ruleset, state.params);
  assert.deepEqual(readLink(writeLink(state), VIEWS), state);
}

test("any text is read or refused", () => {
  fc.assert(
    fc.property(
      fc.constantFrom("", "#", "#1/hand?", "#1/hand?rules=tenhou&hand="),
      fc.string({ unit: "binary" }),
      (start, text) => assertHandled(start + text),
    ),
    SEEDED,
  );
});

test("a link that is cut short or has text spliced in is read or refused", () => {
  const splice = (link, at, cut, text) =>
    assertHandled(link.slice(0, at % link.length) + text + link.slice((at % link.length) + cut));
  fc.assert(
    fc.property(
      fc.constantFrom(...LINKS),
      fc.nat(),
      fc.constantFrom(0, 1, 5, 1000),
      fc.string({ maxLength: 3 }),
      splice,
    ),
    SEEDED,
  );
});

test("any mixture of fields is read or refused", () => {
  const pairs = LINKS.flatMap((link) => link.split("?")[1].split("&"));
  const names = [
    ...pairs.map((pair) => pair.split("=")[0]),
    "__proto__.x",
    "options.constructor",
    "view.toString",
    "others.east",
    "liable",
    "winAs",
    "wait",
    "alice",
    "pool",
  ];
  const values = [
    ...pairs.map((pair) => pair.split("=")[1]),
    "",
    "-1",
    "1e21",
    "999999999999999",
    "north",
    "%5Bxxxx%5D",
  ];
  const field = fc.oneof(
    fc.constantFrom(...pairs),
    fc.tuple(fc.constantFrom(...names), fc.constantFrom(...values)).map((pair) => pair.join("=")),
  );
  fc.assert(
    fc.property(presets, fc.array(field, { maxLength: 6 }), (rules, fields) =>
      assertHandled(`#1/hand?${[`rules=${rules}`, ...fields].join("&")}`),
    ),
    SEEDED,
  );
  assert.equal({}.x, undefined);
});

test("a link with a mark that is now ambiguous opens as it did", () => {
  const handOf = (hand) =>
    handStateOf(readLink(`#1/hand?${new URLSearchParams({ rules: "tenhou", hand })}`, VIEWS).draft, { rules: "tenhou" })
      .input.hand;
  assert.deepEqual(["22z+789s (555p+5p)", "二三(456)", "2'3m", "7'89s"].map(handOf), [
    "789s22z (555p+5p)",
    "23m (456s)",
    "23m",
    "(789s)",
  ]);
});

test("a link past the limit is refused", () => {
  assert.equal(readLink(`#1/hand?rules=tenhou&view.note=${"x".repeat(100_000)}`, VIEWS), "damagedLink");
});

test("every choice of every option survives a link", () => {
  const tried = new Set();
  for (const { id: rules, options } of rulesets()) {
    for (const { id, choices, value } of options) {
      for (const choice of choices ?? [value]) {
        if (tried.has(`${id}=${choice}`)) continue;
        const changed = fitOptions(rules, { [id]: choice });
        // A few values are refused unless another option changes too.
        if (!changed.options) continue;
        assert.deepEqual(
          readLink(writeLink({ view: "hand", draft: EMPTY_DRAFT, rules: changed, name: "", params: {} }), VIEWS).rules,
          changed,
        );
        tried.add(`${id}=${choice}`);
      }
    }
  }
  assert.ok(tried.size > 200);
});

test("a link to any input of `score` opens on its result", () => {
  const property = (rules, seed) => {
    const input = randomHand({ rules, seed });
    const { draft } = readLink(linkFor(input), VIEWS);
    assert.deepEqual(verdictOn(handStateOf(draft, { rules })).result, score(input));
  };
  fc.assert(fc.property(presets, fc.nat(), property), { ...SEEDED, numRuns: 150 });
});
