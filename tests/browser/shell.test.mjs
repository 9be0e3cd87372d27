import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  addressOf,
  assertSound,
  choose,
  DESKTOP,
  fieldsOf,
  headline,
  link,
  PHONE,
  pickRules,
  openOneHand,
  press,
  shows,
  tap,
  usePage,
} from "./page.mjs";

const open = usePage();

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));
const PINFU = { rules: "tenhou", hand: "234m345678p2399s", win: "4s" };
const paper = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("links of version 1 still open on the same result", async () => {
  const page = await open();
  for (const { fragment, headline: expected } of fixture("links-1")) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await shows(headline(page), expected);
  }
});

test("back and forward retrace tiles, rules and views", async () => {
  const page = await open();
  await tap(page, "12m");
  await pickRules(page, "xiamen");
  await openOneHand(page);
  await shows(page.getByRole("heading"), "as you counted it");
  await page.goBack();
  await shows(page.getByRole("heading"), "New sheet");
  for (const wanted of [15, 12, 13, 14]) {
    await page.goBack();
    await shows(headline(page), `${wanted} more tiles`);
  }
  await page.goForward();
  await shows(headline(page), "13 more tiles");
});

test("the copied link opens the same hand", async () => {
  const page = await open(link({ ...PINFU, hand: "234m678p2399s (555p+0p@west)", round: "south" }), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Copy link");
  await shows(page.locator("footer"), "Link copied");
  const copy = await open(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  for (const each of [page, copy]) await each.locator(".discards").waitFor();
  assert.equal(await copy.locator("main").innerText(), await page.locator("main").innerText());
});

test("a damaged or newer link gives a message and a working page", async () => {
  for (const [fragment, message] of [
    ["#1/hand?rules=tenhou&hand=123", "damaged"],
    ["#1/hand?rules=tenhou&flags=rii", "damaged"],
    ["#%", "damaged"],
    ["#2/hand?rules=tenhou", "newer version"],
  ]) {
    const page = await open(fragment);
    await shows(page.getByRole("alert"), message);
    const where = await page.locator(".picker").boundingBox();
    await tap(page, "1m");
    assert.deepEqual([(await fieldsOf(page)).hand, await page.locator(".picker").boundingBox()], ["1m", where]);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("the browser's language picks the default", async () => {
  for (const [locale, text] of [
    ["ja-JP", "平和"],
    ["zh-CN", "谁付多少"],
    ["de-DE", "Who pays"],
  ]) {
    await shows((await open(link(PINFU), { locale })).locator("main"), text);
  }
});

test("errors are translated too", async () => {
  const page = await open(link({ rules: "tenhou", hand: "11111m" }), { locale: "ja" });
  await shows(headline(page), "一萬");
  assert.doesNotMatch(await headline(page).innerText(), /[a-z]{3}/);
});

test("rules, language and theme are remembered, in the format of version 1", async () => {
  const page = await open("", { colorScheme: "light" });
  const light = await paper(page);
  await pickRules(page, "wuhan");
  await press(page, "Switch to dark");
  await page.getByLabel("Language").selectOption("zh-Hans");
  await shows(page.locator("html[lang=zh-Hans]"), "还差14张");
  const kept = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(kept, { ...kept, ...fixture("storage-1") });

  const later = await open("", {
    colorScheme: "light",
    beforeLoad: (page) => page.addInitScript((kept) => Object.assign(localStorage, kept), fixture("storage-1")),
  });
  await shows(later.locator(".rules-picker :checked"), "武汉");
  assert.notEqual(await paper(later), light);
  assert.equal(await paper(later), await paper(await open("", { colorScheme: "dark" })));
});

test("the work of every view and preset is remembered, in the format of version 1", async () => {
  const page = await open(
    link({ rules: "wrc", "options.openTanyao": "none", "view.name": "Club", "view.han": 4 }, "quick"),
  );
  await page.getByRole("link", { name: "Hand" }).click();
  await tap(page, "31m");
  await choose(page, "Game", "Wuhan");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), fixture("work-1"));

  const later = await open("", {
    beforeLoad: (page) => page.addInitScript((kept) => Object.assign(localStorage, kept), fixture("work-1")),
  });
  await choose(later, "Game", "Riichi");
  await openOneHand(later);
  await shows(headline(later), "4 han");
  assert.deepEqual(await fieldsOf(later), {
    rules: "wrc",
    "options.openTanyao": "none",
    hand: "31m",
    by: "ron",
    "view.han": "4",
    "view.name": "Club",
  });
});

test("a game in progress outlasts a reload in another view", async () => {
  const page = await open(link({ rules: "tenhou", "view.seed": 5, "view.seat": "east" }, "play"));
  await page.locator(".console .tile-button:not([aria-disabled=true])").first().click();
  const { "view.moves": moves } = await fieldsOf(page);
  await page.getByRole("link", { name: "Hand" }).click();
  await page.locator(".picker").waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await page.locator(".console").waitFor();
  assert.ok(moves);
  assert.equal((await fieldsOf(page))["view.moves"], moves);
});

test("a row of Compare opens at the top, and offers back the unsaved rules that it replaces", async () => {
  const page = await open(link({ ...PINFU, rules: "jpml-a", "options.openTanyao": "none" }, "compare"));
  await page.getByRole("button", { name: "JPML A rules", exact: true }).click();
  await page.locator(".picker").waitFor();
  assert.deepEqual([(await fieldsOf(page))["options.openTanyao"], await page.evaluate(() => scrollY)], [undefined, 0]);
  await press(page.getByRole("alert"), "Bring back");
  assert.equal((await fieldsOf(page))["options.openTanyao"], "none");
});

test("a pasted link offers back the unsaved rules that it replaces, and Back needs no such offer", async () => {
  const page = await open(link({ rules: "wuhan", "options.cap": 200 }, "rules"));
  await page.evaluate((hash) => (location.hash = hash), link({ rules: "wuhan", hand: "123m" }));
  await press(page.getByRole("alert"), "Bring back");
  assert.deepEqual([(await fieldsOf(page)).hand, (await fieldsOf(page))["options.cap"]], ["123m", "200"]);
  await page.goBack();
  await page.locator(".rules-picker :checked", { hasText: /^Wuhan$/ }).waitFor({ state: "attached" });
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("Undo brings back the hand that a link replaced", async () => {
  const page = await open();
  await tap(page, "12m");
  await page.goto(`${(await addressOf(page)).split("#")[0]}index.html${link(PINFU)}`);
  await press(page, "Undo");
  assert.equal((await fieldsOf(page)).hand, "12m");
});

test("the four games and every view fit a narrow phone, with large text too", async () => {
  const page = await open(link(PINFU), { viewport: { width: 320, height: 640 } });
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.deepEqual(await page.locator(".games span").allInnerTexts(), ["Riichi", "Xiamen", "Wuhan", "Tsukasadori"]);
  for (const row of [".games label", ".masthead nav a"])
    assert.equal(new Set((await boxes(row)).map(({ top }) => top)).size, 1);
  for (const view of await page.locator(".masthead nav a").all()) {
    await view.click();
    await page.locator(".loading").waitFor({ state: "detached" });
    await assertSound(page);
  }
  await page.addStyleTag({ content: ".masthead nav a, .games span { font-size: 24px !important }" });
  assert.ok((await boxes(".games label, .masthead nav a")).every(({ right }) => right <= 320));
});

test("damaged storage is passed over", async () => {
  for (const text of ["{", "7", '{"rules":"nowhere"}', '{"rules":"wuhan","options":[1]}']) {
    const kept = Object.fromEntries(Object.keys(fixture("storage-1")).map((key) => [key, text]));
    const page = await open("", {
      beforeLoad: (page) => page.addInitScript((entries) => Object.assign(localStorage, entries), kept),
    });
    await shows(page.locator(".rules-picker :checked"), "Tenhou");
  }
});

test("blocked storage gives a message, and the page works", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const page = await open(link(PINFU), { beforeLoad: (page) => page.addInitScript(block) });
  await shows(page.getByRole("alert"), "blocks storage");
  await pickRules(page, "ema");
  await shows(headline(page), "1,000");
});

test("blocked WebAssembly gives a message", async () => {
  const page = await open("", { beforeLoad: (page) => page.addInitScript(() => delete window.WebAssembly) });
  await shows(page.getByRole("alert"), "blocks WebAssembly");
});

test("once loaded, the page opens, scores and advises offline", async () => {
  const page = await open("", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await assert.rejects(page.evaluate(() => fetch("no-such-file").then(() => "the server answered")));
  await page.goto(`${await addressOf(page)}index.html${link({ rules: "tenhou", hand: PINFU.hand })}`);
  await page.locator(".chart").waitFor();
  await tap(page, "4s");
  await shows(headline(page), "1,000");
  await page.getByRole("link", { name: "Play" }).click();
  await page.locator(".console").waitFor();
});

test("a view's code is fetched when it is first opened, and a failure says so", async () => {
  const page = await open(link(PINFU));
  await page.route("**/*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Play" }).click();
  await shows(page.getByRole("alert"), "could not be loaded");
  await page.getByRole("link", { name: "Hand" }).click();
  await shows(headline(page), "1,000");
  await page.getByRole("link", { name: "Play" }).click();
  await page.unrouteAll();
  await press(page, "Reload");
  await page.locator(".console").waitFor();
});

for (const [viewport, colorScheme, locale] of [
  [PHONE, "light", "en"],
  [PHONE, "dark", "ja"],
  [PHONE, "light", "zh-CN"],
  [DESKTOP, "dark", "en"],
]) {
  test(`no axe violation or sideways scroll at ${viewport.width} px, ${colorScheme}, ${locale}`, async () => {
    const page = await open("", { viewport, colorScheme, locale });
    await assertSound(page);
    for (const { fragment } of fixture("links-1")) {
      await page.goto((await addressOf(page)).split("#")[0] + fragment);
      await page.reload();
      await page.locator(".surface").waitFor();
      for (const folded of await page.locator("details:not([open]) summary, .own-hand .meld:last-child").all())
        await folded.click();
      await assertSound(page);
    }
  });
}
