// The embed script in the pages that make life hard for it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/shell.mjs";
import {
  afterPaint,
  documentOf,
  openArticle,
  openDocument,
  SCRIPT,
  seenText,
  site,
  spoken,
  WINNER,
} from "../support/article.mjs";

const SITE_ORIGIN = new URL(site.url).origin;
const STRICT = `default-src 'none'; img-src 'self'; style-src 'self'; require-trusted-types-for 'script'; script-src ${SITE_ORIGIN}`;
const policy = (text) => ({ "content-security-policy": text });

const HOSTILE_CSS = `
  * { color: red !important; font: italic 900 16px/4 serif !important; letter-spacing: 9px !important; word-spacing: 2em !important;
      text-transform: uppercase !important; text-align: right !important; text-indent: 3em !important; white-space: pre !important;
      text-shadow: 2px 2px blue !important; box-sizing: content-box !important; direction: rtl !important; fill: lime !important;
      stroke: lime !important; stroke-width: 9 !important; border-spacing: 30px !important; list-style: square !important;
      --ink: red !important; --card: red !important; --tile-width: 200px !important; color-scheme: dark !important; }
  svg, span, div, table, button, a, figure, .tile, .card { display: none !important; }
  mahjong-hand, mahjong-calculator { position: absolute; top: 0; left: 0; width: 600px; margin: 0 !important; }
  body { background: white; }`;
const CALM_CSS = HOSTILE_CSS.slice(HOSTILE_CSS.indexOf("mahjong-hand,"));

const styled = (css) => ({ "host.css": { body: css, headers: { "content-type": "text/css" } } });
const STYLED_HEAD = `<link rel="stylesheet" href="host.css">${SCRIPT}`;

/** "東東東南南" in Shift_JIS. */
const HONOURS = Buffer.from("938c938c938c93ec93ec", "hex");

test("it works from a second origin, under hostile CSS, a strict policy and Shift_JIS, all at once", async (context) => {
  const [before, after] = documentOf(
    '<mahjong-hand lang="ja" hand="23m456p789s|" win="1m" by="tsumo" show="score"></mahjong-hand>',
    STYLED_HEAD,
  ).split("|");
  const headers = { ...policy(`${STRICT} 'wasm-unsafe-eval'`), "content-type": "text/html; charset=Shift_JIS" };
  const { page, complaints } = await openDocument(
    context,
    Buffer.concat([Buffer.from(before), HONOURS, Buffer.from(after)]),
    { headers, files: styled(HOSTILE_CSS) },
  );
  assert.equal(await page.evaluate(() => document.characterSet), "Shift_JIS");
  assert.notEqual(new URL(page.url()).origin, SITE_ORIGIN);
  assert.match(await seenText(page.locator("mahjong-hand")), /2,700.*門前清自摸和/);
  assert.deepEqual(complaints, []);
});

test("every script is pure ASCII", () => {
  for (const path of ["dist/mahjong.js", "www/dist/mahjong.js", "dist/mahjong-lite.js", "www/dist/mahjong-lite.js"])
    assert.ok(
      readFileSync(inRoot(path)).every((byte) => byte < 128),
      path,
    );
});

for (const [name, element] of Object.entries({
  "inline tiles": `<mahjong-hand ${WINNER}></mahjong-hand>`,
  "a score": `<mahjong-hand ${WINNER} show="score"></mahjong-hand>`,
  "the calculator": `<mahjong-calculator ${WINNER}></mahjong-calculator>`,
})) {
  test(`hostile CSS changes no style or size inside ${name}`, async (context) => {
    async function looks(css) {
      const { page } = await openDocument(context, documentOf(element, STYLED_HEAD), { files: styled(css) });
      return page.locator(".frame *").evaluateAll((parts) => {
        const properties = [
          "color",
          "background-color",
          "font",
          "letter-spacing",
          "text-transform",
          "text-align",
          "text-shadow",
          "direction",
          "fill",
          "stroke",
          "width",
          "height",
        ];
        return parts.map((part) =>
          properties.map((property) => getComputedStyle(part).getPropertyValue(property)).join(),
        );
      });
    }
    const calm = await looks(CALM_CSS);
    assert.ok(calm.length > 14);
    assert.deepEqual(await looks(HOSTILE_CSS), calm);
  });
}

test("nothing of ours reaches the host but one global", async (context) => {
  async function hostState(head) {
    const body = `<p class="card felt tile">Text</p><mahjong-hand ${WINNER} show="score"></mahjong-hand><mahjong-calculator></mahjong-calculator>`;
    const { page } = await openDocument(context, documentOf(body, head));
    return page.evaluate(() => ({
      globals: Object.keys(window).filter((name) => name !== "MahjongRules"),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      markup: document.body.innerHTML,
      stored: localStorage.length,
      address: location.hash,
    }));
  }
  assert.deepEqual(await hostState(SCRIPT), await hostState(""));
});

test("where a policy blocks wasm the text stays, and a figure keeps its link", async (context) => {
  const body = `<mahjong-hand hand="123m"></mahjong-hand><span data-mahjong="123m">a run</span><mahjong-hand ${WINNER} show="score"></mahjong-hand><mahjong-calculator></mahjong-calculator>`;
  const { page } = await openArticle(context, body, { headers: policy(STRICT) });
  const texts = await Promise.all((await page.locator("body > *").all()).map(seenText));
  assert.deepEqual(texts, ["123m", "a run", "23m456p789s11122z + 1m Open in the calculator", "Open in the calculator"]);
  await page.getByRole("link").first().click();
  await page.getByRole("status").getByText("1,300").first().waitFor();
});

test("where a policy blocks workers, a simulation gives the same numbers without them", async (context) => {
  const { page } = await openArticle(context, "", {
    headers: policy(`${STRICT} 'wasm-unsafe-eval'`.replace("require-trusted-types-for 'script';", "")),
  });
  const [slices, atOnce] = await page.evaluate(async () => {
    const run = { rules: "tenhou", hand: "23m456p789s11122z", draws: 5, trials: 300, seed: 3 };
    return [await window.MahjongRules.simulateAsync(run, { workers: 2 }), window.MahjongRules.simulate(run)];
  });
  assert.deepEqual(slices, atOnce);
});

function countInstancesAndShifts() {
  window.counts = { instances: 0, shift: 0 };
  const construct = (target, args) => (window.counts.instances++, new target(...args));
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct });
  const add = (list) => list.getEntries().forEach(({ value }) => (window.counts.shift += value));
  new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
}

const LONG_ARTICLE = Array.from({ length: 200 }, (_, index) => {
  const forms = [
    `<mahjong-hand ${WINNER}></mahjong-hand>`,
    "<span data-mahjong>123m456p</span>",
    "<mahjong-hand>19m19p19s1234567z</mahjong-hand>",
  ];
  return `<p>Before ${index % 20 === 1 ? `<mahjong-hand ${WINNER} show="score"></mahjong-hand>` : forms[index % 3]} and after.</p>`;
}).join("");

test("two hundred hands share one wasm instance and one style sheet, and do not shift the text", async (context) => {
  const { page, complaints } = await openArticle(context, LONG_ARTICLE + SCRIPT, { prepare: countInstancesAndShifts });
  await afterPaint(page);
  const hosts = page.locator("mahjong-hand, [data-mahjong]");
  const shared = await hosts.evaluateAll((all) => ({
    drawn: all.filter(({ shadowRoot }) => shadowRoot.querySelector("svg")).length,
    tileSheets: new Set(all.map(({ shadowRoot }) => shadowRoot.adoptedStyleSheets[0])).size,
    requests: new Set(
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => !name.endsWith(".ico")),
    ).size,
    ...window.counts,
  }));
  assert.deepEqual(shared, { drawn: 200, tileSheets: 1, requests: 1, instances: 1, shift: 0 });
  assert.deepEqual(complaints, []);
});

test("a script that comes late draws every hand, which read as text until then", async (context) => {
  const { page } = await openDocument(context, documentOf(LONG_ARTICLE, ""), { prepare: countInstancesAndShifts });
  assert.equal(await page.locator("p").nth(4).innerText(), "Before 123m456p and after.");
  await afterPaint(page);
  await page.addScriptTag({ url: `${site.url}mahjong.js` });
  assert.match(await spoken(page.locator("p").nth(199)), /^1 characters/);
  // The measure that reads zero above does see this.
  await page.waitForFunction(() => window.counts.shift > 0);
});

test("the package's copy of the script stands alone", async (context) => {
  const { page, complaints } = await openDocument(
    context,
    documentOf(`<mahjong-hand ${WINNER} show="score"></mahjong-hand>`, '<script src="mahjong.js"></script>'),
  );
  assert.match(await seenText(page.locator("mahjong-hand")), /1,300/);
  assert.equal(await page.getByRole("link").count(), 0);
  assert.deepEqual(complaints, []);
});
