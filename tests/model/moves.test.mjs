import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { page, PRESETS, read } from "./support.mjs";

const VIEWS = ["hand", "quick", "compare", "rules", "play"];
const CLUB = { rules: "tenhou", options: { openTanyao: "none" } };

const storage = new Map();
Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
    removeItem: (key) => storage.delete(key),
  },
});
beforeEach(() => storage.clear());

/** A browser tab, which keeps every state that it shows. */
class Tab {
  constructor(fragment) {
    this.open(fragment);
  }

  open(fragment) {
    this.memory = new page.Memory();
    this.show(page.locate(fragment, VIEWS, this.memory).state);
  }

  show(state) {
    this.memory.keep((this.state = state));
  }

  reload = () => this.open(page.writeLink(this.state));
  restart = () => this.open("");
  pick = (preset) => this.show(page.underPreset(this.state, preset, this.memory));
  visit = (view) =>
    this.show(page.locate(page.writeLink(page.inView(this.state, view, this.memory)), VIEWS, this.memory).state);
}

const linkTo = (state) =>
  page.writeLink({ view: "hand", draft: page.EMPTY_DRAFT, rules: { rules: "tenhou" }, name: "", params: {}, ...state });

test("from any hand, any run of ruleset switches, view changes and reloads that ends where it began gives the same hand", () => {
  const presets = fc.constantFrom(...PRESETS);
  const moves = fc.array(
    fc.oneof(
      fc.tuple(fc.constant("pick"), presets),
      fc.tuple(fc.constant("visit"), fc.constantFrom(...VIEWS)),
      fc.constantFrom(["reload"], ["restart"]),
    ),
    { maxLength: 12, size: "max" },
  );
  const property = (preset, seed, seat, kept, changesRule, run) => {
    storage.clear();
    const won = page.randomDraft({ rules: preset }, seed);
    const { id, value } =
      page
        .ruleset({ rules: preset })
        .options.find((option) => typeof option.value === "boolean" && option.stage !== "score") ?? {};
    const rules = changesRule && id ? page.fitOptions(preset, { [id]: !value }) : { rules: preset };
    const tab = new Tab(linkTo({ draft: { ...won, seat, hand: won.hand.slice(0, kept) }, rules, name: "Club" }));
    const first = tab.state;
    for (const [move, argument] of [...run, ["pick", preset], ["visit", "hand"]]) tab[move](argument);
    assert.deepEqual(tab.state, first);
    assert.deepEqual(
      read(tab.state.draft, tab.state.rules).input,
      read({ ...won, seat, hand: won.hand.slice(0, kept) }, rules).input,
    );
  };
  fc.assert(
    fc.property(
      presets,
      fc.nat(),
      fc.constantFrom(...page.WINDS),
      fc.constantFrom(4, 20, 20),
      fc.boolean(),
      moves,
      property,
    ),
    { seed: 1, numRuns: 80 },
  );
});

test("each view is found as it was left, after a reload elsewhere too", () => {
  const tab = new Tab(linkTo({ view: "quick", params: { han: "4" } }));
  tab.visit("hand");
  tab.reload();
  tab.visit("quick");
  assert.deepEqual(tab.state.params, { han: "4" });
});

test("shared rules outlast a restart with their name, which belongs to their preset", () => {
  const tab = new Tab("#1/rules?rules=tenhou&options.openTanyao=none&view.name=Club");
  tab.restart();
  assert.deepEqual([tab.state.rules, tab.state.name], [CLUB, "Club"]);
  tab.pick("wuhan");
  assert.deepEqual([tab.state.rules, tab.state.name], [{ rules: "wuhan" }, ""]);
});

test("a game is taken up at the variant that was last played", () => {
  const tab = new Tab(linkTo({ rules: { rules: "wrc" } }));
  tab.pick("wuhan");
  tab.restart();
  assert.deepEqual(
    [tab.memory.presetOf(page.gameOf("tenhou")), tab.memory.presetOf(page.gameOf("xiamen"))],
    ["wrc", "xiamen"],
  );
});

test("only house rules that are saved nowhere count as displaced", () => {
  const { memory } = new Tab(linkTo({ rules: CLUB }));
  assert.deepEqual(
    [{ rules: "tenhou" }, CLUB, { rules: "wrc" }].map((next) => memory.displacedBy(next)),
    [{ name: "", ...CLUB }, undefined, undefined],
  );
  storage.set("mahjong-rules/1/rule-sets", JSON.stringify([{ name: "Club", ...CLUB }]));
  assert.equal(memory.displacedBy({ rules: "tenhou" }), undefined);
});

test("damaged memories are passed over", () => {
  for (const text of ["{", "7", "null", '"#1/hand?rules=nowhere"', '{"rules":"wuhan","name":3,"a b":"c"}', "[[]]"]) {
    for (const key of ["hand", "preset/tenhou", "game/riichi", "view/quick"])
      storage.set(`mahjong-rules/1/${key}`, text);
    const memory = new page.Memory();
    assert.deepEqual(
      [memory.last().draft, memory.rulesUnder("tenhou"), memory.presetOf(page.gameOf("tenhou"))],
      [page.EMPTY_DRAFT, { name: "", rules: "tenhou" }, "tenhou"],
    );
    assert.equal(typeof page.readLink(linkTo({ view: "quick", params: memory.paramsOf("quick") }), VIEWS), "object");
  }
});
