// An element and its host must not hurt each other.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterPaint,
  documentOf,
  hands,
  LITE,
  openArticle,
  openDocument,
  SCRIPT,
  seenText,
  site,
  spoken,
  WINNER,
} from "../support/article.mjs";

const SCORE = hands(`${WINNER} show="score" caption="A win"`);
const FIGURES = hands(
  WINNER,
  `${WINNER} caption="Tiles"`,
  `${WINNER} show="score" indicators="1p" east-discards="123456789m" east-flags="riichi" west-melds="(1111s) (2222s)"`,
  `${WINNER} show="compare" rules="tenhou wuhan xiamen"`,
  'hand="2345666m456p789s" show="waits"',
  'hand="234677m44p12378s" drawn="7z" answer="7m" show="problem"',
  'show="payments" count="han:13 fu:30" by="tsumo"',
  `${WINNER} show="calculator"`,
);

test("keys typed into a calculator stay there, but for those that a dialog needs", async (context) => {
  const prepare = () => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, ({ key }) => window.heard.push(key));
  };
  const { page } = await openArticle(context, '<mahjong-calculator rules="tenhou"></mahjong-calculator>', { prepare });
  await page.getByRole("textbox").first().pressSequentially("123m456s");
  await page.locator('.picker [data-tile="1m"]').focus();
  for (const key of ["ArrowRight", "Enter", "Escape"]) await page.keyboard.press(key);
  assert.equal(await page.getByRole("textbox").first().inputValue(), "1223m456s");
  assert.deepEqual(await page.evaluate(() => window.heard), ["Escape", "Escape"]);
});

test("every figure fits a column of 240 px", async (context) => {
  const { page } = await openArticle(context, `<div style="width:240px;margin:auto">${FIGURES}</div>`);
  await page.getByRole("button", { name: "Discard Red" }).click();
  for (const fold of await page.getByText("The working").all()) await fold.click();
  const outside = await page.locator("body > div").evaluate((column) => {
    const { left, right } = column.getBoundingClientRect();
    const parts = [...column.children].flatMap(({ shadowRoot }) => [
      ...shadowRoot.querySelectorAll(":not(svg *, .spoken, .spoken *)"),
    ]);
    const sticksOut = (box) => box.width > 0 && (box.left < left - 0.5 || box.right > right + 0.5);
    return parts.filter((part) => sticksOut(part.getBoundingClientRect())).map((part) => part.outerHTML.slice(0, 60));
  });
  assert.deepEqual(outside, []);
});

test("a figure stands beside a floated infobox, or under it where there is no room", async (context) => {
  const { page } = await openArticle(context, `<aside style="float:right;width:260px;height:500px"></aside>${SCORE}`);
  const boxes = () => Promise.all(["aside", ".frame"].map((part) => page.locator(part).boundingBox()));
  const [infobox, beside] = await boxes();
  assert.ok(beside.x + beside.width <= infobox.x && beside.y < infobox.y + 100);
  await page.setViewportSize({ width: 360, height: 800 });
  const [narrow, under] = await boxes();
  assert.ok(under.y >= narrow.y + narrow.height);
});

test("in a table, inline tiles keep to one row, and a figure has a width of its own", async (context) => {
  const prose = "Many words that would take all of the room. ".repeat(20);
  const row = (cell) => `<table><tr><td>${cell}<td>${prose}</table>`;
  const { page } = await openArticle(context, row(hands(WINNER)) + row(SCORE));
  const tops = await page
    .locator(".inline svg")
    .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().top));
  assert.deepEqual([tops.length, new Set(tops).size], [14, 1]);
  assert.ok((await page.locator(".figure").boundingBox()).width >= 160);
  await page.setViewportSize({ width: 360, height: 800 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a figure prints whole, in ink, with its caption and without its controls", async (context) => {
  const { page } = await openArticle(context, `<div data-mahjong-theme="dark">${SCORE}${FIGURES}</div>`);
  await page.emulateMedia({ media: "print" });
  assert.match(await seenText(page.locator("mahjong-hand").first()), /1,300.*A win Tenhou$/);
  const printed = await page.locator(".figure, .figure :not(svg *)").evaluateAll((parts) => {
    const shown = parts.filter((part) => part.checkVisibility());
    const hasText = (part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const isPale = (part) => Math.min(...getComputedStyle(part).color.match(/\d+/g).slice(0, 3)) > 120;
    return {
      pale: shown.filter((part) => hasText(part) && isPale(part)).map((part) => part.textContent),
      controls: shown.filter((part) => part.matches("a, .button, .picker, details:not([open], .misfits)")).length,
      breaks: [
        ...new Set(shown.filter((part) => part.matches(".frame")).map((part) => getComputedStyle(part).breakInside)),
      ],
    };
  });
  assert.deepEqual(printed, { pale: [], controls: 0, breaks: ["avoid"] });
});

for (const [name, script] of Object.entries({ full: SCRIPT, light: LITE })) {
  test(`a copied sentence has its tiles as notation, under the ${name} script`, async (context) => {
    const body = `<p>Holding ${hands('hand="23m (456p)"')} you wait on <span data-mahjong>14m</span>.</p>`;
    const { page } = await openDocument(context, documentOf(body, script), { permissions: ["clipboard-read"] });
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+c");
    assert.equal(
      (await page.evaluate(() => navigator.clipboard.readText())).trim(),
      "Holding 23m (456p) you wait on 14m.",
    );
  });

  test(`a tag that closes itself hides none of its paragraph, under the ${name} script`, async (context) => {
    const body = `<p>Cut <mahjong-hand hand="5m"/> and keep <mahjong-hand hand="67p"/> for later.</p>
      <p><mahjong-hand hand="5m"/>を切る。</p>
      <p>Cut <mahjong-hand hand="5m">the five</mahjong-hand> now.</p><p><mahjong-hand hand="5m">the five</mahjong-hand></p>`;
    const { page } = await openDocument(context, documentOf(body, script));
    const seen = await Promise.all((await page.locator("mahjong-hand").all()).map(seenText));
    assert.deepEqual(seen, ["and keep for later.", "for later.", "を切る。", "", ""]);
    assert.equal(await page.locator("svg:visible").count(), 6);
  });
}

test("hands are drawn in another document, whether they are mounted there or moved there", async (context) => {
  const span = `<span data-mahjong="23m456p789s11122z" data-show="waits"></span>`;
  const { page, complaints } = await openArticle(context, `<main>${SCORE}${span}</main><iframe width="600"></iframe>`);
  await page.evaluate((markup) => {
    const { body } = document.querySelector("iframe").contentDocument;
    body.innerHTML = markup;
    window.MahjongRules.mount(body);
    body.append(document.querySelector("main"));
  }, SCORE + span);
  const felts = await page
    .frameLocator("iframe")
    .locator(".felt")
    .evaluateAll((all) => all.map((felt) => getComputedStyle(felt).backgroundColor));
  assert.deepEqual(felts, Array(4).fill("rgb(28, 92, 73)"));
  assert.deepEqual(complaints, []);
});

test("under an article's rules, tiles in a sentence need be no hand, but have to be of the set", async (context) => {
  const under = (rules, hand) => `<p data-mahjong-rules="${rules}">${hands(`hand="${hand}"`)}</p>`;
  const body = under("xiamen", "1f") + under("tenhou", "123456789m1234567p") + under("tenhou", "123456789m1234567p1f");
  const { page } = await openArticle(context, `${body}<p data-mahjong-options="minimum:0">${hands('hand="1z"')}</p>`);
  const [flower, river, stranger, plain] = await page.locator("mahjong-hand").all();
  assert.deepEqual(
    [await spoken(flower), await river.locator("svg").count(), await spoken(plain)],
    ["Spring", 16, "East"],
  );
  assert.match(await seenText(stranger), /played without Spring/);
});

const frameOf = (query, height) =>
  `<iframe title="A hand" src="${site.url}embed.html?${query}" width="100%" height="${height}" frameborder="0"></iframe>`;

test("in an iframe on a phone, the calculator's score is right under its picker", async (context) => {
  const { page } = await openDocument(
    context,
    documentOf(frameOf("show=calculator&hand=23m456p789s11122z", 2000), ""),
    { width: 360 },
  );
  const [picker, score] = await Promise.all(
    [".picker", ".score-bar"].map((part) => page.frameLocator("iframe").locator(part).boundingBox()),
  );
  assert.ok(score.y > picker.y && score.y + score.height < picker.y + picker.height + 200);
});

test("a crowd of figures is drawn a few at a time, and a repeated script line runs nothing", async (context) => {
  const span = '<span data-mahjong="23m456p789s11122z" data-win="1m" data-show="score">A win</span>';
  const { page } = await openArticle(context, "");
  const drawnAtFirst = await page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    await Promise.resolve();
    return [...document.body.children].map(({ shadowRoot }) => Number(Boolean(shadowRoot))).join("");
  }, span.repeat(60));
  assert.match(drawnAtFirst, /^1+0+$/);
  await page.locator("[data-mahjong]").last().getByText("1,300").first().waitFor();

  await page.evaluate(() => {
    window.reads = [];
    const spy = { get: (target, name) => (window.reads.push(name), target[name]) };
    window.MahjongRules = new Proxy(window.MahjongRules, spy);
  });
  await page.addScriptTag({ url: `${site.url}mahjong.js` });
  await afterPaint(page);
  assert.deepEqual(await page.evaluate(() => window.reads.filter((name) => name !== "then")), ["score"]);
});

test("a tile that the host has turned into an emoji's picture is still read", async (context) => {
  const { page } = await openArticle(context, '<span data-mahjong>&#x1f007;<img class="emoji" alt="&#x1f004;"></span>');
  assert.equal(await spoken(page.locator("span").first()), "1 characters, Red");
});
