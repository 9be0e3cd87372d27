import assert from "node:assert/strict";
import { test } from "node:test";
import { MahjongError, randomHand, renderSvg, rulesets } from "mahjong-rules";
import { LANGUAGES } from "mahjong-rules/locales";
import { importSource } from "../support/source.mjs";

const attribute = (svg, name) => new RegExp(` ${name}="([^"]*)"`).exec(svg)[1];

test("a picture is one standalone SVG, sized by its tiles", () => {
  const svg = renderSvg("123m", { tileWidth: 30 });
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>$/s);
  assert.equal(attribute(svg, "width"), "90");
  assert.doesNotMatch(svg, /<text|<style|href| id=/);
});

test("its alt text names the tiles in the language asked for", () => {
  assert.equal(attribute(renderSvg("1z"), "aria-label"), "East");
  assert.equal(attribute(renderSvg("1z", { lang: "zh-CN" }), "aria-label"), "东");
});

test("under rules, wilds are marked", () => {
  assert.match(
    attribute(renderSvg({ rules: "xiamen", hand: "12m", indicators: "2m" }), "aria-label"),
    /^1 characters, 2 characters \(wild\)/,
  );
});

test("alt text stays text", () => {
  const svg = renderSvg("1m", { alt: '"><script>&' });
  assert.doesNotMatch(svg, /<script|&[<"]/);
  assert.match(attribute(svg, "aria-label"), /script/);
});

test("a wrong hand, field or setting throws MahjongError, and names it", () => {
  for (const [field, ...args] of [
    ["hand", "123"],
    ["hand", { rules: "tenhou", hand: "11111m" }],
    ["win", { hand: "1m", win: "12m" }],
    ["setAside", { hand: "1m", setAside: "7" }],
    ["winn", { hand: "1m", winn: "1m" }],
    ["tileWidth", "1m", { tileWidth: -1 }],
    ["width", "1m", { width: 30 }],
    ["show", "1m", { show: "calculator" }],
    ["compare", "1m", { compare: ["wuhan"] }],
    ["highlight", "1m", { highlight: "11m" }],
    ["gaps", "1m", { gaps: "yes" }],
    ["indicators", { hand: "1m", indicators: "4x" }],
    ["others.east.discards", { hand: "1m", others: { east: { discards: "8z" } } }],
    ["scores", { hand: "1m", scores: { eats: 1 } }],
    ["answer", { hand: "1m", answer: "1m" }],
    ["hand", { hand: "23m456p789s11122z" }, { show: "problem" }],
  ]) {
    assert.throws(
      () => renderSvg(...args),
      (error) => error instanceof MahjongError && error.field === field,
      field,
    );
  }
  assert.throws(() => renderSvg(null), MahjongError);
});

const WUHAN = {
  rules: "wuhan",
  options: { minimum: 0 },
  hand: "23m456p55s (789s) (222p)",
  win: "1m",
  by: "tsumo",
  indicators: "9p",
  others: { east: { melds: "(999m)", setAside: "1p" } },
};

const altOf = (...args) => attribute(renderSvg(...args), "aria-label");
const tilesIn = (svg) => svg.match(/rx="38" fill="#ddd5bc"/g).length;

test("the input of `score` is still a bare strip of tiles, unless it has a table to show", () => {
  const input = { rules: "tenhou", hand: "23m456p789s11122z", win: "1m", by: "tsumo" };
  assert.equal(renderSvg(input), renderSvg({ hand: input.hand, win: input.win }));
  assert.equal(attribute(renderSvg(input), "width"), String(14 * 40 + 12));
  assert.equal(tilesIn(renderSvg({ ...input, indicators: "9p", discards: "19m" })), 17);
});

test("a score's picture and its alt text hold all that the score depends on", () => {
  assert.equal(tilesIn(renderSvg(WUHAN, { show: "score" })), 14 + 1 + 3 + 1);
  assert.match(
    altOf(WUHAN, { show: "score" }),
    /South seat, Self-draw. Indicator: 9 circles. East. Pung.*Set aside: 1 circles \(wild\). \d+ points.*Hard hand: ×2.*Wuhan, Minimum: 0$/,
  );
});

test("waits, comparisons, counts and problems are pictured, and a problem keeps its answer", () => {
  assert.match(altOf("23m456p789s11122z", { show: "waits" }), /Ready. 1 characters, 4 left, Ron: 1,300/);
  assert.match(
    altOf(WUHAN, { show: "compare", compare: ["tenhou", "wuhan"] }),
    /Tenhou: No win.*Wuhan: \d+, Minimum: 0/,
  );
  assert.match(altOf({ hand: "", count: { han: 3, fu: 40 } }, { show: "payments" }), /5,200 points/);
  const problem = {
    hand: "234677m44p12378s",
    drawn: "7z",
    turn: 8,
    others: { east: { discards: "19m", flags: ["riichi"] } },
  };
  assert.match(
    altOf(problem, { show: "problem" }),
    /Drawn: Red.*Turn 8.*Riichi on: 9 characters. What would you discard\?/,
  );
  assert.equal(renderSvg({ ...problem, answer: "7m" }, { show: "problem" }), renderSvg(problem, { show: "problem" }));
});

test("every word of a picture has its outlines; if not, run `npm run lettering`", async () => {
  const { pictureWords, HAN, LATIN } = await importSource(
    "app/embed/picture-words",
    "tiles/lettering/han",
    "tiles/lettering/latin",
  );
  for (const lang of LANGUAGES) {
    const drawn = { ...LATIN, ...HAN.ja, ...HAN["zh-Hans"] };
    assert.deepEqual(
      [...pictureWords(lang).join("")].filter((character) => !drawn[character]),
      [],
      lang,
    );
  }
});

test("no picture under any preset, in any language, needs a font", () => {
  for (const { id: rules } of rulesets()) {
    const input = randomHand({ rules, seed: 2 });
    for (const lang of LANGUAGES) {
      for (const show of ["score", "compare", "waits"])
        assert.doesNotMatch(renderSvg(input, { show, lang }), /<text|NaN|undefined/, `${rules} ${lang} ${show}`);
    }
  }
});

test("a caption stays text, and only its unknown characters are left to the reader's fonts", () => {
  const svg = renderSvg("1m", { caption: "<b>&猫" });
  assert.doesNotMatch(svg, /<b>/);
  assert.deepEqual(svg.match(/(?<=<text[^>]*>)[^<]+/g), ["猫"]);
});
