import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  documentOf,
  hands,
  openArticle,
  openDocument,
  seenText,
  setAttributes,
  site,
  spoken,
  WINNER,
} from "../support/article.mjs";

const WUHAN = 'hand="23m456p55s (789s) (222p)" win="1m" indicators="9p"';

test("tiles stand in a sentence, from an attribute or from the text, in any notation", async (context) => {
  const { page, complaints } = await openArticle(
    context,
    '<p>Holding <mahjong-hand hand="23m"></mahjong-hand> you wait on <mahjong-hand>一萬四萬</mahjong-hand>.</p>',
  );
  const [held, waits] = await page.locator("mahjong-hand").all();
  assert.equal(await spoken(held), "2 characters, 3 characters");
  assert.equal(await spoken(waits), "1 characters, 4 characters");
  assert.equal((await held.boundingBox()).y, (await waits.boundingBox()).y);
  assert.deepEqual(complaints, []);
});

test("a score follows its attributes, and links to the same hand in the calculator", async (context) => {
  const { page } = await openArticle(
    context,
    `<mahjong-hand ${WINNER} by="tsumo" rules="tenhou" show="score"></mahjong-hand>`,
  );
  const hand = page.locator("mahjong-hand");
  assert.match(await seenText(hand), /2,700/);
  await setAttributes(hand, { by: "ron" });
  assert.match(await seenText(hand), /1,300/);
  await setAttributes(hand, { flags: "riichi ippatsu", "ura-indicators": "3p", indicators: "1p" });
  assert.match(await seenText(hand), /8,000/);
  assert.doesNotMatch(await seenText(hand), /East pays South/);
  await hand.getByText("The working").click();
  assert.match(await seenText(hand), /East pays South/);
  await hand.getByRole("link", { name: "Open in the calculator" }).click();
  await page.getByRole("status").getByText("8,000").first().waitFor();
  assert.ok(page.url().startsWith(site.url));
});

test("waits are listed with their scores", async (context) => {
  const { page } = await openArticle(context, '<mahjong-hand hand="23m456p789s11122z" show="waits"></mahjong-hand>');
  assert.match(await seenText(page.locator("mahjong-hand")), /1,300.*2,700/);
  for (const name of [/^1 characters/, /^4 characters/]) await page.getByRole("img", { name }).first().waitFor();
});

test("a comparison scores under each ruleset, and notes what one of them leaves out", async (context) => {
  const { page } = await openArticle(
    context,
    `<mahjong-hand ${WINNER} by="tsumo" flags="riichi" show="compare" rules="tenhou wuhan"></mahjong-hand>`,
  );
  assert.match(await seenText(page.locator("mahjong-hand")), /Tenhou.*5,200.*Wuhan.*Riichi/);
});

test("options and another seat's table reach the engine", async (context) => {
  const { page } = await openArticle(
    context,
    `<mahjong-hand ${WUHAN} rules="wuhan" by="tsumo" options="minimum:0" east-melds="(999m)" east-set-aside="7z" show="score"></mahjong-hand>`,
  );
  const [withTable, without] = await page.evaluate(() => {
    const input = {
      rules: "wuhan",
      options: { minimum: 0 },
      hand: "23m456p55s (789s) (222p)",
      win: "1m",
      indicators: "9p",
      by: "tsumo",
    };
    return [{ east: { melds: "(999m)", setAside: "7z" } }, {}].map(
      (others) => window.MahjongRules.score({ ...input, others }).points,
    );
  });
  assert.notEqual(withTable, without);
  assert.match(await seenText(page.locator("mahjong-hand")), new RegExp(`\\b${withTable} points`));
});

test("rules, options and language are set once for an article, and stay live", async (context) => {
  const body = `<article data-mahjong-rules="wuhan" data-mahjong-options="minimum:0">
    <mahjong-hand id="inherits" ${WUHAN} show="score"></mahjong-hand>
    <mahjong-hand id="differs" ${WINNER} rules="tenhou" show="score"></mahjong-hand></article>`;
  const { page } = await openArticle(context, body);
  assert.match(await seenText(page.locator("#inherits")), /Wuhan · Minimum: 0/);
  assert.match(await seenText(page.locator("#differs")), /South seat.*1,300.*Tenhou/);
  await setAttributes(page.locator("article"), { lang: "zh-CN" });
  assert.match(await seenText(page.locator("#inherits")), /武汉/);
});

test("the script tag can carry the settings too", async (context) => {
  const script = `<script src="${site.url}mahjong.js" data-rules="ema" data-lang="ja"></script>`;
  const { page } = await openDocument(
    context,
    documentOf(`<mahjong-hand ${WINNER} show="score"></mahjong-hand>`, script),
  );
  assert.match(await seenText(page.locator("mahjong-hand")), /EMA.*計算機で開く/);
});

test("a wrong hand shows its text and the reason, the others draw, and it draws once mended", async (context) => {
  const wrong = {
    'hand="123"': /^123 .*suit/,
    'hand="11111m" rules="tenhou"': /^11111m .*5 of 1 characters/,
    'hand="123m" show="score"': /^123m .*tiles/,
    'hand="123m" rules="tenho"': /^123m .*tenhou/,
    'hand="123m" rules="tenhou wuhan"': /show="compare"/,
    'hand="123m" show="scores"': /"scores" is not one of/,
    [`${WINNER} show="score" flag="riichi"`]: /Did you mean "flags"/,
    [`${WINNER} show="score" dora="1m"`]: /Did you mean "indicators"/,
    [`${WINNER} show="score" flags="richi"`]: /richi.*riichi/,
    [`${WINNER} show="compare" rules="tenhou wuhn"`]: /wuhn.*wuhan/,
    [`${WINNER} show="compare" rules="tenhou wuhan" flags="richi"`]: /richi.*riichi/,
    [`${WINNER} show="compare" rules="tenhou wuhan" options="minimun:0"`]: /minimun/,
  };
  const { page, complaints } = await openArticle(
    context,
    `${hands(...Object.keys(wrong))}<mahjong-hand id="right" hand="1z"></mahjong-hand>`,
  );
  const elements = page.locator("mahjong-hand");
  for (const [index, reason] of Object.values(wrong).entries())
    assert.match(await seenText(elements.nth(index)), reason);
  assert.equal(await spoken(page.locator("#right")), "East");
  await setAttributes(elements.first(), { hand: "123p" });
  assert.equal(await elements.first().locator("svg").count(), 3);
  assert.deepEqual(complaints, []);
});

test("attribute text never becomes markup or code", async (context) => {
  const markup = "<img src=x onerror=alert(1)><b>";
  const { page } = await openArticle(context, `<mahjong-hand ${WINNER} show="score"></mahjong-hand>`);
  const hand = page.locator("mahjong-hand");
  for (const name of ["caption", "options", "flags", "rules", "hand", "show", "lang"]) {
    await setAttributes(hand, { [name]: markup });
    assert.equal(await hand.locator("img").count(), 0, name);
    if (name === "caption" || name === "hand") assert.ok((await seenText(hand)).includes(markup), name);
  }
  await page.evaluate(() => {
    window.MahjongRules.configure({ site: "javascript:alert(1)" });
    document.body.innerHTML = '<mahjong-hand hand="1m" caption="One"></mahjong-hand>';
  });
  assert.equal(await seenText(hand), "One");
});

test("spans are drawn as they arrive, and `mount` can be repeated", async (context) => {
  const { page, complaints } = await openArticle(
    context,
    '<span data-mahjong>123m</span><span data-mahjong="4p" data-win="" data-show="">four</span>',
  );
  const drawnBeforeInsertion = await page.evaluate(() => {
    const later = document.createElement("div");
    later.innerHTML =
      '<span data-mahjong data-hand="23m456p789s11122z" data-win="1m" data-by="tsumo" data-show="score">a win</span>';
    for (const root of [later, later, document]) window.MahjongRules.mount(root);
    const drawn = later.firstChild.shadowRoot.childElementCount;
    document.body.append(later);
    document.body.insertAdjacentHTML("beforeend", "<p><span data-mahjong>77z</span></p>");
    return drawn;
  });
  const spans = page.locator("[data-mahjong]");
  assert.equal(drawnBeforeInsertion, 1);
  assert.deepEqual(await Promise.all([0, 1, 3].map((index) => spans.nth(index).locator("svg").count())), [3, 1, 2]);
  await setAttributes(spans.nth(2), { "data-by": "ron" });
  assert.match(await seenText(spans.nth(2)), /1,300/);
  assert.deepEqual(complaints, []);
});

test("a calculator can be fixed to a ruleset, and tells of each change", async (context) => {
  const body =
    '<mahjong-calculator id="fixed" rules="tenhou" hand="23m456p789s11122z" by="tsumo"></mahjong-calculator><mahjong-calculator id="free"></mahjong-calculator>';
  const prepare = () => {
    window.heard = [];
    document.addEventListener("change", ({ detail }) => window.heard.push([detail.input.win, detail.result?.points]));
  };
  const { page, complaints } = await openArticle(context, body, { prepare });
  const picker = (id) => page.locator(id).getByRole("combobox", { name: "Rules" });
  assert.deepEqual([await picker("#fixed").count(), await picker("#free").count()], [0, 1]);
  const fixed = page.locator("#fixed");
  await fixed
    .locator(".picker")
    .getByRole("button", { name: /^1 characters/ })
    .click();
  await picker("#free").selectOption("wuhan");
  assert.deepEqual(await page.evaluate(() => window.heard), [
    ["1m", 2700],
    [undefined, undefined],
  ]);

  await setAttributes(fixed, { rules: "ema", lang: "ja" });
  await page.evaluate(() => document.body.append(document.getElementById("fixed")));
  assert.match(await seenText(fixed), /2,700 点/, "the reader's work survives new rules, a new language and a move");
  await setAttributes(fixed, { hand: "123p" });
  assert.equal(await fixed.getByRole("textbox").first().inputValue(), "123p");
  assert.deepEqual(complaints, []);
});

test("the iframe page draws its query, with a plus kept inside a meld", async (context) => {
  const frame = (query) => `<iframe title="A hand" src="${site.url}embed.html?${query}"></iframe>`;
  const frames = [
    "hand=23m456p11122z+(555s+5s)&win=1m&show=score&lang=ja",
    "hand=1m&onclick=alert(1)&flag=riichi",
    "show=calculator",
  ].map(frame);
  const { page, complaints } = await openDocument(context, documentOf(frames.join(""), ""));
  const inFrame = (index) => page.frameLocator("iframe").nth(index).locator("[data-mahjong]");
  assert.match(await spoken(inFrame(0)), /加槓/);
  assert.match(await seenText(inFrame(1)), /Did you mean "flags"/);
  assert.equal(await inFrame(1).getAttribute("onclick"), null);
  await inFrame(2).getByRole("combobox", { name: "Rules" }).waitFor();
  assert.deepEqual(complaints, []);
});

test("every kind of figure fits a phone, and axe-core finds nothing in either theme", async (context) => {
  const shown = [
    'show="score"',
    'show="compare" rules="tenhou xiamen wuhan"',
    'caption="A caption" theme="dark"',
    'show="score" theme="dark"',
    'show="nothing"',
  ];
  const figures = hands(...shown.map((attributes) => `${WINNER} ${attributes}`));
  const body = `<main><h1>Hands</h1><p><mahjong-hand ${WINNER}></mahjong-hand></p>${figures}
    <mahjong-hand hand="2345666m456p789s" show="waits"></mahjong-hand><mahjong-calculator></mahjong-calculator></main>`;
  const { page } = await openArticle(context, body, { width: 360 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
});
