import assert from "node:assert/strict";
import { test } from "node:test";
import { MahjongError, renderSvg } from "mahjong-rules";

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
  ]) {
    assert.throws(
      () => renderSvg(...args),
      (error) => error instanceof MahjongError && error.field === field,
      field,
    );
  }
  assert.throws(() => renderSvg(null), MahjongError);
});
