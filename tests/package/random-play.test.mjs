// Random play through the package, saved and loaded before every action. `HANDS=1000` plays that many under each preset.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { analyze, legalActions, MahjongError, ruleset, rulesets, score, suggest, Table } from "mahjong-rules";

const HANDS = Number(process.env.HANDS ?? 4);

function anyValue({ choices, min, max, step, value }) {
  return choices
    ? fc.constantFrom(...choices)
    : fc.nat(Math.max(3, Math.floor((2 * value) / step))).map((steps) => Math.min(min + steps * step, max));
}

/** Some values do not go together, so each is kept only if it fits those before it. */
function fitting(rules, wanted) {
  const options = {};
  for (const [id, value] of Object.entries(wanted)) {
    try {
      ruleset({ rules, options: { ...options, [id]: value } });
      options[id] = value;
    } catch (error) {
      if (!(error instanceof MahjongError)) throw error;
    }
  }
  return options;
}

function anySetup({ id: rules, options }) {
  const changes = fc.record(Object.fromEntries(options.map((option) => [option.id, anyValue(option)])), {
    requiredKeys: [],
  });
  const chosen = fc.oneof(fc.constant({}), { arbitrary: changes.map((wanted) => fitting(rules, wanted)), weight: 3 });
  return fc.record({
    rules: fc.constant(rules),
    options: chosen,
    seed: fc.nat(),
    round: fc.constantFrom("east", "south"),
    repeats: fc.nat(3),
    sticks: fc.nat(2),
  });
}

const stateOf = (table, seats) => [
  table.legalActions(),
  table.result,
  seats.map((seat) => [table.view(seat), table.events(seat)]),
];

function reloaded(table, seats) {
  const loaded = Table.fromJSON(JSON.stringify(table));
  assert.equal(JSON.stringify(stateOf(loaded, seats)), JSON.stringify(stateOf(table, seats)));
  return loaded;
}

function assertViewFeedsTheOtherFunctions(view) {
  const { position, actions, turn, handSizes, ...moment } = view;
  assert.deepEqual([legalActions({ ...position, ...moment }), legalActions(view)], [actions, actions]);
  assert.ok(analyze(position).shanten >= -1);
}

/** Random players seldom finish a hand, so most moves are the bot's, and the rest favour anything but a discard. */
function choose(view, roll) {
  const rare = view.actions.filter(({ type }) => type !== "discard");
  const choices = rare.length > 0 ? rare : view.actions;
  return roll(rare.length > 0 ? 3 : 12) === 0 ? choices[roll(choices.length)] : suggest(view);
}

/** Plays a hand, and gives its wins. */
function play(setup, seats, dice) {
  const roll = (sides) => dice.next().value % sides;
  let table = new Table(setup);
  while (!table.result) {
    const [loaded, legal] = [reloaded(table, seats), table.legalActions()];
    const view = table.view(legal[roll(legal.length)].seat);
    assertViewFeedsTheOtherFunctions(view);
    const action = choose(view, roll);
    assert.deepEqual(loaded.play(action), table.play(action));
    table = loaded;
  }
  const { wins } = reloaded(table, seats).result;
  for (const { input, result } of wins) assert.deepEqual(score(input), result);
  assert.deepEqual(table.legalActions(), []);
  return wins;
}

for (const preset of rulesets()) {
  test(`under ${preset.id} and any of its options, saving and loading at any step changes nothing`, () => {
    let wins = 0;
    const hand = fc.property(anySetup(preset), fc.infiniteStream(fc.noBias(fc.nat())), (setup, dice) => {
      wins += play(setup, preset.seats, dice).length;
    });
    for (let seed = 1; wins === 0 && seed <= 5; seed++) fc.assert(hand, { seed, numRuns: HANDS, endOnFailure: true });
    assert.ok(wins > 0, "no hand was won, so no win was checked");
  });
}
