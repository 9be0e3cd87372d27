// Each game's folder has words for all that the engine lists of that game, and borrows none by accident.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ruleset, rulesets, score } from "mahjong-rules";
import { faultOf } from "../support/fault.mjs";
import { importSource } from "../support/source.mjs";

const { GAME_OPTIONS, GAMES } = await importSource("locales/games/index");

/** A preset, and the same with each choice of each option, since an option can bring in a flag or a field. */
function variantsOf(preset) {
  const changes = preset.options.flatMap(({ id, choices = [] }) => choices.map((choice) => ({ [id]: choice })));
  const variants = [preset];
  for (const options of changes) faultOf(() => variants.push(ruleset({ rules: preset.id, options })));
  return variants;
}

function idsUsed({ flags, otherFlags, fields, otherFields, priceFields, endings }) {
  return {
    flags: [...flags, ...otherFlags],
    fields: [...fields, ...otherFields],
    priceFields: priceFields.map(({ id }) => id),
    lines: priceFields.flatMap(({ choices = [] }) => choices),
    events: fields.includes("indicators") ? ["indicator"] : [],
    endings,
  };
}

for (const [family, words] of Object.entries(GAMES)) {
  const presets = rulesets().filter((preset) => preset.family === family);

  test(`${family} names its own presets, and no others`, () => {
    const named = Object.keys(words.presets).map((rules) => ruleset({ rules }).id);
    assert.deepEqual(new Set(named), new Set(presets.map(({ id }) => id)));
  });

  test(`${family} has its own words for every id that its rulesets list`, () => {
    // Presets that have the same options would list the same ids when varied, so one of them is enough.
    const varied = new Map(presets.map((preset) => [preset.options.map(({ id }) => id).join(), preset]));
    const lacking = [...presets, ...[...varied.values()].flatMap(variantsOf)].flatMap((rules) =>
      Object.entries(idsUsed(rules)).flatMap(([table, ids]) =>
        ids.filter((id) => !words[table][id]).map((id) => `${table}: ${id}`),
      ),
    );
    assert.deepEqual([...new Set(lacking)], []);
  });

  test(`${family} has its own words for every named choice of its options`, () => {
    const { options } = GAME_OPTIONS[family];
    const lacking = presets
      .flatMap((preset) => preset.options)
      .flatMap(({ id, choices = [] }) => choices.map((choice) => [id, choice]))
      .filter(([id, choice]) => typeof choice === "string" && !options[id].choices?.[choice]);
    assert.deepEqual(lacking, []);
  });

  test(`every example hand of ${family} wins under one of its presets`, () => {
    const winsUnder = (hand, rules) => {
      let result;
      faultOf(() => (result = score({ ...hand, rules })));
      return result?.win;
    };
    assert.ok(words.examples.length > 0);
    for (const { title, ...hand } of words.examples)
      assert.ok(
        presets.some(({ id }) => winsUnder(hand, id)),
        title[0],
      );
  });
}
