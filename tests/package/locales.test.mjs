// The ids come from the types that are generated from Rust, so a new id fails here until it has its three names.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { canonical, ruleset, rulesets, score } from "mahjong-rules";
import * as locales from "mahjong-rules/locales";
import ts from "typescript";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { importSource } from "../support/source.mjs";

const { amountText, choiceName, errorMessage, LANGUAGES, lineName, optionName, pickLanguage, reasonMessage } = locales;
const TRANSLATED = LANGUAGES.filter((lang) => lang !== "en");
const CJK = /[\u3040-\u30ff\u4e00-\u9fff]/;

const TYPES = inRoot("www/api/types.ts");
const program = ts.createProgram([TYPES], { noLib: true, types: [] });
const checker = program.getTypeChecker();

function idsOf(name) {
  const symbol = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(TYPES)))
    .find((exported) => exported.name === name);
  return checker.getDeclaredTypeOfSymbol(symbol).types.map(({ value }) => value);
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

const placeholders = (text) => [...new Set([...text.matchAll(/\{(\w+)/g)].map(([, name]) => name))].sort();

const NAMED_BY = {
  Family: ["familyName"],
  PresetId: ["presetName"],
  LineId: ["lineName", "lineExplanation"],
  Unit: ["unitName"],
  Limit: ["limitName"],
  OptionId: ["optionName", "optionDescription"],
  OptionGroup: ["optionGroupName"],
  Flag: ["flagName"],
  Field: ["fieldName"],
  Seat: ["fieldName"],
  Wait: ["waitName"],
  PriceFieldId: ["priceFieldName"],
  ActionType: ["actionName", "eventName"],
  EventType: ["eventName"],
  Ending: ["endingName"],
  Abort: ["abortName"],
};

for (const [type, namers] of Object.entries(NAMED_BY)) {
  test(`every ${type} is translated`, () => {
    const lacking = (id) =>
      namers.some((namer) => LANGUAGES.some((lang) => [id, ""].includes(locales[namer](id, lang))));
    assert.deepEqual(idsOf(type).filter(lacking), []);
  });
}

test("every choice of every option has a name of its own", () => {
  for (const { id, choices = [] } of rulesets().flatMap(({ options }) => options)) {
    for (const lang of LANGUAGES) {
      const names = choices.map((choice) => choiceName(id, choice, lang));
      assert.deepEqual(
        choices.filter((choice, index) => names[index] === String(choice) && typeof choice !== "number"),
        [],
        `${id} in ${lang}`,
      );
      assert.equal(new Set(names).size, names.length, `${id} in ${lang}`);
    }
  }
});

test("every reason for no win is translated", () => {
  assert.deepEqual(
    idsOf("Reason").filter((reason) =>
      TRANSLATED.some((lang) => !CJK.test(reasonMessage({ reason, message: "English" }, lang))),
    ),
    [],
  );
});

test("every error is translated, and keeps every parameter of the English", () => {
  const TILES = { tile: ["7z", "中"], role: ["4z", "北"] };
  const english = new Map(
    [...readFileSync(inRoot("src/error/code.rs"), "utf8").matchAll(/= "([a-z-]+)":\s*"(.*)"/g)].map(
      ([, code, text]) => [code, text],
    ),
  );
  for (const code of idsOf("ErrorCode")) {
    const names = placeholders(english.get(code));
    const params = Object.fromEntries(names.map((name) => [name, TILES[name]?.[0] ?? `<${name}>`]));
    for (const lang of TRANSLATED) {
      const message = errorMessage({ code, params, message: "English" }, lang);
      assert.match(message, CJK, code);
      assert.deepEqual(
        names.filter((name) => !message.includes(TILES[name]?.[1] ?? `<${name}>`)),
        [],
        `${code} in ${lang}`,
      );
    }
  }
});

test("every phrase of the page is in three languages, which fill in the same values", async () => {
  const files = readdirSync(inRoot("www/locales/page")).filter(
    (file) => !["phrases.ts", "tile-words.ts"].includes(file),
  );
  const check = (value, path) => {
    if (!Array.isArray(value)) return Object.entries(value).forEach(([key, inner]) => check(inner, `${path}.${key}`));
    assert.equal(value.filter(Boolean).length, LANGUAGES.length, path);
    const filled = value.map((text) => placeholders(text.replace(/\{\w+\|.*?\}/g, "")));
    for (const names of filled) assert.deepEqual(names, filled[0], path);
  };
  check(await importSource(...files.map((file) => `locales/page/${basename(file, ".ts")}`)), "page");
});

test("each community gets its own word", () => {
  assert.equal(lineName("added-kong", "zh-Hans", ruleset({ rules: "xiamen" })), "加杠");
  assert.equal(lineName("added-kong", "zh-Hans", ruleset({ rules: "wuhan" })), "蓄杠");
  assert.equal(amountText(2, "yakuman", "ja"), "ダブル役満");
  assert.equal(amountText(1, "points", "en"), "1 point");
  assert.equal(choiceName("doubleWindPairFu", 4, "ja"), "4符");
});

test("a score and an amount have the same unit, which is that of the family's players", async () => {
  const { pointsUnit } = await importSource("locales/amounts");
  const units = (rules, count) => LANGUAGES.map((lang) => pointsUnit(count, lang, ruleset({ rules })));
  assert.deepEqual(units("tenhou", 12_000), ["points", "点", "点"]);
  assert.deepEqual(units("totenko", -3), ["points", "点", "点"]);
  assert.deepEqual(units("wuhan", 1), ["point", "点", "分"]);
  assert.deepEqual(units("xiamen", 0), ["points", "点", "分"]);
  for (const preset of rulesets()) {
    const foreign = pointsUnit(2, "zh", preset) === "点" ? /\d分/ : /\d点/;
    const said = preset.options.flatMap(({ id, value }) => [
      optionName(id, "zh", preset),
      locales.optionDescription(id, "zh", preset),
      choiceName(id, value, "zh"),
    ]);
    assert.deepEqual(
      said.filter((text) => foreign.test(text)),
      [],
      preset.id,
    );
  }
});

test("no Japanese phrase holds a simplified character, or a word that reads as pinfu by mistake", () => {
  const files = readdirSync(inRoot("www/locales"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const japanese = files.flatMap((file) =>
    [
      ...readFileSync(inRoot(`www/locales/${file}`), "utf8").matchAll(/\[\s*"[^"]*",\s*"([^"]*)",\s*"[^"]*",?\s*\]/g),
    ].map(([, text]) => text),
  );
  assert.ok(japanese.length > 500);
  assert.deepEqual(
    japanese.filter((text) => /[赖杠顶宝东发对门满听张风龙华开抢]|平和了/.test(text.replaceAll("宝燈", ""))),
    [],
  );
});

test("the search of options knows what players call them", async () => {
  const { NICKNAMES, search, TERMS } = await importSource("app/rules/search", "locales/options/synonyms");
  const found = (rules, query) => search(ruleset({ rules }), query).map(({ id }) => id);
  const wanted = {
    tenhou: {
      リーチ: "doubleRiichi",
      タンヤオ: "openTanyao",
      ぴんふ: "pinfuTsumo",
      クイタン: "openTanyao",
      チートイツ: "sevenPairs",
      パオ: "liability",
      红宝牌: "redFives",
      双响: "multipleRon",
      一炮多响: "multipleRon",
      ﾀﾞﾌﾞﾛﾝ: "multipleRon",
    },
    tsukasadori: { チップ: "chipValue" },
    xiamen: { youjin: "swimLadder", 漏胡: "passedTileLock" },
    wuhan: { 癞子: "bigWildLimit", 口口番: "perCall" },
  };
  for (const [rules, queries] of Object.entries(wanted)) {
    for (const [query, id] of Object.entries(queries))
      assert.ok(found(rules, query).includes(id), `${query} under ${rules}`);
  }
  const presets = rulesets();
  const unheard = [...TERMS, ...Object.entries(NICKNAMES)].filter(
    ([, words]) => !presets.some((preset) => search(preset, words).length > 0),
  );
  assert.deepEqual(unheard, []);
});

test("any language tag will do, and an unknown id stands as it is", () => {
  assert.equal(pickLanguage("fr", "zh-TW", "ja"), "zh-Hans");
  assert.equal(optionName("openTanyao", "ja-JP"), "喰いタン");
  assert.equal(optionName("openTanyao", "de"), "Open tanyao");
  assert.equal(lineName("constructor", "ja"), "constructor");
});

test("an error names its field, its place and its suggestion in the reader's language", () => {
  assert.equal(
    errorMessage(
      thrownBy(() => canonical("123m8z")),
      "zh",
    ),
    "手牌：没有8z这张牌（第5个字符）。",
  );
  assert.equal(
    errorMessage(
      thrownBy(() => score({ rules: "tenhou", hand: "11111m234567p789s", by: "ron" })),
      "ja",
    ),
    "手牌：一萬が5枚ありますが、4枚しか存在しません。",
  );
  assert.match(
    errorMessage(
      thrownBy(() => ruleset({ rules: "wuhan", options: { cap: 450 } })),
      "zh",
    ),
    /封顶（450）不能高于金顶（400）/,
  );
  assert.match(
    errorMessage(
      thrownBy(() => ruleset({ rules: "tenhuo" })),
      "ja",
    ),
    /「tenhou」ではありませんか/,
  );
});
