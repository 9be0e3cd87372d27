// The demonstration article.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound, usePage } from "./page.mjs";

const open = usePage();

for (const [locale, lang, colorScheme] of [
  ["en-GB", "en", "light"],
  ["ja", "ja", "dark"],
  ["zh-CN", "zh-Hans", "light"],
]) {
  test(`the page links to the article in ${lang}, which draws each kind of figure on a phone`, async () => {
    const page = await open("", { locale, colorScheme });
    await page.locator(".article-link").click();
    await page.locator("mahjong-calculator .picker").waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
    await page.locator("[show=problem] .tile-button").last().click();
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await page.frameLocator("iframe").locator(".amount").waitFor();
    for (const part of [".inline", ".lit", ".waits", ".amount", ".comparison", ".river", ".explanation", "img"])
      assert.ok(await page.locator(part).first().isVisible(), part);
    assert.deepEqual(await page.locator(".reason").allInnerTexts(), []);
    assert.ok(await page.locator("img").evaluate((image) => image.decode().then(() => image.naturalWidth > 0)));
    await assertSound(page);
  });
}
