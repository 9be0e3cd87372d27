// mahjong-lite.js draws plain tiles by itself, and fetches the rest only for a page that needs it.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterPaint,
  documentOf,
  hands,
  LITE,
  openDocument,
  SCRIPT,
  scriptsOf,
  seenText,
  setAttributes,
  site,
  spoken,
  WINNER,
} from "../support/article.mjs";

const PLAIN = `${hands(
  'hand="0m19p1s1234567z12345678f"',
  'hand="一二三①②③１２３東東" lang="ja"',
  'hand="🀇🀈🀉 123万 aka 5p haku"',
  'hand="m23p456z22,z555+,s7-89"',
  'hand="https://tenhou.net/2/?q=123m456p789s1122z"',
  'hand="1m (123s@east) (555p+5p@west) [0555s+6z] [xxxx]" win="1m" set-aside="7z"',
  'hand="123m xx (456p) 7s" drawn="8s" gaps highlight="23m"',
  'hand="123m 456m" gaps caption="Two runs" theme="dark"',
)}<mahjong-hand highlight="1m">123m</mahjong-hand><span data-mahjong data-show="">77z</span>`;

const openLite = (context, body, options) => openDocument(context, documentOf(body, LITE), options);

test("it draws plain tiles as the full script does, and fetches nothing", async (context) => {
  async function drawn(script) {
    const { page, complaints } = await openDocument(context, documentOf(PLAIN, script));
    await afterPaint(page);
    assert.deepEqual(complaints, []);
    const rows = await page
      .getByRole("img")
      .evaluateAll((all) => all.map((row) => [row.ariaLabel, row.innerHTML, row.getBoundingClientRect().toJSON()]));
    return { rows, scripts: await scriptsOf(page) };
  }
  const [light, full] = [await drawn(LITE), await drawn(SCRIPT)];
  assert.equal(light.rows.length, 10);
  assert.deepEqual(light, { ...full, scripts: ["mahjong-lite.js"] });
});

test("a hand that the parser has only half read is judged once it is whole", async (context) => {
  async function arriving(start, rest) {
    const { page } = await openDocument(context, documentOf("", ""));
    await page.evaluate((html) => document.open().write(html), documentOf(start, LITE));
    await page.waitForFunction(() => document.querySelector("mahjong-hand")?.shadowRoot);
    await afterPaint(page);
    await page.evaluate((html) => (document.write(html), document.close()), rest);
    await page.waitForFunction(() => document.readyState === "complete");
    await afterPaint(page);
    return scriptsOf(page);
  }
  assert.deepEqual(await arriving("<mahjong-hand>", "123m</mahjong-hand>"), ["mahjong-lite.js"]);
  assert.deepEqual(await arriving("<mahjong-hand>123", "m</mahjong-hand>"), ["mahjong-lite.js"]);
  assert.deepEqual(await arriving("<mahjong-hand>123", "</mahjong-hand>"), ["mahjong-lite.js", "mahjong.js"]);
});

test("it fetches the rest once for a page that scores, or that has a fault to explain", async (context) => {
  const body = `${hands('hand="123m"', `${WINNER} show="score"`, 'hand="12m" rules="xiamen" indicators="2m"', 'hand="123"')}${LITE}`;
  const { page, complaints } = await openLite(context, body);
  const [plain, scored, marked, wrong] = await page.locator("mahjong-hand").all();
  await scored.getByText("1,300").first().waitFor();
  assert.match(await spoken(marked), /\(wild\)/);
  assert.match(await seenText(wrong), /^123 .*suit/);
  await setAttributes(plain, { hand: "23m456p789s11122z", show: "waits" });
  assert.match(await seenText(plain), /2,700/);
  assert.deepEqual(
    (await scriptsOf(page)).filter((name) => name === "mahjong.js"),
    ["mahjong.js"],
  );
  assert.equal(await page.evaluate(() => window.MahjongRules.canonical("321m")), "123m");
  assert.deepEqual(complaints, []);
});

test("a figure that comes later fetches it then, with the settings and the nonce of the light script", async (context) => {
  const script = `<script src="${site.url}mahjong-lite.js?v=2" nonce="abc" data-lang="ja"></script>`;
  const headers = { "content-security-policy": "script-src 'nonce-abc' 'wasm-unsafe-eval'" };
  const { page } = await openDocument(context, documentOf(hands(WINNER), script), { headers });
  await setAttributes(page.locator("mahjong-hand"), { show: "score" });
  await page.getByRole("link", { name: "計算機で開く" }).waitFor();
  assert.deepEqual(await scriptsOf(page), ["mahjong-lite.js?v=2", "mahjong.js?v=2"]);
});

test("if the rest does not come, tiles are drawn and all else stays as text", async (context) => {
  const files = { "mahjong.js": { body: "", headers: { "content-type": "text/javascript" } } };
  const body = hands('hand="123m" rules="tenhou"', `${WINNER} show="score"`);
  const { page } = await openDocument(context, documentOf(body, '<script src="mahjong-lite.js"></script>'), { files });
  await page.locator('script[src$="/mahjong.js"]').waitFor({ state: "attached" });
  const [tiles, scored] = await page.locator("mahjong-hand").all();
  assert.deepEqual([await tiles.locator("svg").count(), await seenText(scored)], [3, "23m456p789s11122z + 1m"]);
});

test("the two scripts can share a page in either order", async (context) => {
  for (const scripts of [LITE + SCRIPT, SCRIPT + LITE]) {
    const { page, complaints } = await openDocument(context, documentOf(hands(`${WINNER} show="score"`), scripts));
    assert.match(await seenText(page.locator("mahjong-hand")), /1,300/);
    assert.deepEqual([(await scriptsOf(page)).length, complaints], [2, []]);
  }
});
