// Every `html` block of the manual is opened as an article, with the site in place of its example address.
import assert from "node:assert/strict";
import { test } from "node:test";
import { documentOf, openDocument, SCRIPT, site } from "../support/article.mjs";
import { codeBlocks, manualPages } from "../support/markdown.mjs";

const HOSTS = "mahjong-hand, mahjong-calculator, [data-mahjong]";

const atSite = (code) => code.replaceAll("https://example.org/mahjong/", site.url);

async function assertAllDrawn({ page, complaints }) {
  const hosts = (await Promise.all(page.frames().map((frame) => frame.locator(HOSTS).all()))).flat();
  assert.ok(hosts.length > 0);
  for (const host of hosts) {
    // The light script may still be fetching the rest.
    await host.locator("svg.tile, .headline, .reason").first().waitFor({ state: "attached" });
    assert.deepEqual(await host.locator(".reason").allInnerTexts(), []);
  }
  assert.deepEqual(complaints, []);
}

for (const page of manualPages()) {
  for (const { code, line } of codeBlocks(page, "html")) {
    test(`the example at ${page}:${line} draws`, async (context) => {
      const opened = await openDocument(
        context,
        documentOf(atSite(code).replace('loading="lazy"', ""), code.includes("src=") ? "" : SCRIPT),
      );
      await assertAllDrawn(opened);
    });
  }
}

test("the MediaWiki recipe draws what its template writes", async (context) => {
  const [{ code: common }] = codeBlocks("docs/embedding.md", "javascript");
  const [{ code: template }] = codeBlocks("docs/embedding.md", "wikitext");
  const expand = (given) =>
    template.replace(/<\/?includeonly>/g, "").replace(/\{\{\{(\w+)\|?\}\}\}/g, (_, name) => given[name] ?? "");
  const body = expand({ 1: "123m" }) + expand({ 1: "23m456p789s11122z", win: "1m", by: "tsumo", show: "score" });
  const opened = await openDocument(context, documentOf(body, ""));
  // Stands in for the two calls of MediaWiki's that the recipe makes.
  await opened.page.evaluate(() => {
    const getScript = (src) =>
      new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src, onload })));
    window.mw = { loader: { getScript }, hook: () => ({ add: (listener) => listener([document.body]) }) };
  });
  await opened.page.evaluate(atSite(common));
  await assertAllDrawn(opened);
  await opened.page.getByText("2,700").first().waitFor();
});
