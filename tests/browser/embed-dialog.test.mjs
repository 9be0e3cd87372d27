// What the Embed dialog writes is pasted into another site, and has to work there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import {
  browser,
  complaintsOf,
  documentOf,
  groupSizes,
  openDocument,
  scriptsOf,
  seenText,
  site,
  spoken,
} from "../support/article.mjs";
import { momentsOf } from "./play-links.mjs";

const WIN = "hand=23m456p789s11122z&win=1m&by=tsumo&rules=tenhou";

async function openDialog(context, query = WIN, width = 900) {
  const page = await browser.newPage({
    viewport: { width, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const complaints = complaintsOf(page);
  context.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(`${site.url}#1/${query.toString().includes("?") ? query : `hand?${query}`}`);
  await page.getByRole("button", { name: "Embed" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  return {
    page,
    dialog,
    preview: dialog.frameLocator("iframe"),
    choose: (name) => dialog.getByRole("radio", { name, exact: true }).check(),
    async copy(name) {
      const group = dialog.getByRole("group", { name, exact: true });
      await group.getByRole("button", { name: "Copy" }).click();
      await group.getByText("Copied").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}

const paste = async (context, code, options) => (await openDocument(context, documentOf(code, ""), options)).page;

test("an element is previewed, and works where it is pasted", async (context) => {
  const { preview, copy } = await openDialog(context);
  await preview.getByText("2,700").first().waitFor();
  const code = await copy("Code");
  assert.ok(code.startsWith(`<script src="${site.url}mahjong.js">`));
  assert.match(await seenText((await paste(context, code)).locator("mahjong-hand")), /2,700/);
});

test("every part of a position survives the trip through attributes", async (context) => {
  const input = {
    rules: "wuhan",
    options: { minimum: 0 },
    hand: "23m456p55s (789s) (222p+2p)",
    win: "1m",
    by: "ron",
    seat: "west",
    from: "east",
    indicators: "9p",
    setAside: "7z",
    others: { east: { melds: "(999m)", setAside: "7z" } },
  };
  const { options, others, ...flat } = input;
  const query = new URLSearchParams({
    ...flat,
    "options.minimum": options.minimum,
    "others.east.melds": others.east.melds,
    "others.east.setAside": "7z",
  });
  const { choose, copy } = await openDialog(context, query);
  await choose("Calculator");
  const page = await paste(context, await copy("Code"));
  await page.evaluate(() => document.addEventListener("change", ({ detail }) => (window.last = detail.input)));
  await page.getByRole("button", { name: "Clear" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await page.evaluate(() => window.last), input);
});

test("a span reads as text alone, and draws once the script is added", async (context) => {
  const { choose, copy } = await openDialog(context);
  await choose("Wiki");
  await choose("Tiles");
  const [span, script] = [await copy("Code"), await copy("Script, added once")];
  assert.equal(await (await paste(context, span)).locator("body").innerText(), "23m456p789s11122z + 1m");
  assert.equal(await (await paste(context, script + span)).locator("[data-mahjong] svg").count(), 14);
});

test("an iframe is tall enough for what it shows, on a phone and on a desktop", async (context) => {
  const { dialog, preview, choose, copy } = await openDialog(context);
  await choose("Iframe");
  await choose("Comparison");
  await dialog.getByRole("combobox").selectOption("ema");
  await preview.getByText("EMA").first().waitFor();
  await dialog.page().waitForFunction(() => document.querySelector("dialog iframe").height > 100);
  const post = await paste(context, await copy("Code"));
  const hand = post.frameLocator("iframe").locator("[data-mahjong]");
  assert.match(await seenText(hand), /Tenhou.*2,700.*EMA.*2,700/);
  for (const width of [360, 1000]) {
    await post.setViewportSize({ width, height: 800 });
    assert.ok(await hand.evaluate(() => document.documentElement.scrollHeight <= innerHeight), `at ${width} px`);
  }
});

test("a picture downloads as PNG and SVG, with alt text and a link back", async (context) => {
  const { page, dialog, choose, copy } = await openDialog(context);
  await choose("Picture");
  async function download(format) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      dialog.getByRole("button", { name: `Download ${format}` }).click(),
    ]);
    return readFileSync(await file.path());
  }
  const [png, svg] = [await download("PNG"), await download("SVG")];
  const alt = await copy("Alt text");
  assert.match(
    alt,
    /^2 characters, 3 characters.*inning tile: 1 characters.*Tsumo.*2,700 points.*Menzen tsumo.*Tenhou/,
  );
  assert.ok(svg.toString().includes(`<title>${alt}</title>`));

  const post = await paste(context, await copy("Code"), {
    files: { "mahjong-hand.png": { body: png, headers: { "content-type": "image/png" } } },
  });
  const image = post.getByRole("img", { name: alt });
  assert.equal(await image.evaluate(({ naturalWidth, width }) => naturalWidth / width), 2);
  await post.setViewportSize({ width: 320, height: 800 });
  assert.equal(await post.evaluate(() => document.documentElement.scrollWidth), 320);
  await image.click();
  await post.getByRole("status").getByText("2,700").first().waitFor();
});

test("it offers only what the hand can show", async (context) => {
  const offered = async (query) => (await openDialog(context, query)).dialog.getByRole("radiogroup").allInnerTexts();
  const words = (texts) => texts.join(" ").split(/\s+/).join(" ");
  assert.equal(
    words(await offered("rules=tenhou&hand=23m456p789s11122z")),
    "Element Wiki Iframe Picture Tiles Waits Comparison Calculator",
  );
  assert.equal(words(await offered("rules=xiamen")), "Element Wiki Iframe Calculator");
});

test("it fits a phone, passes axe-core, and gives the focus back on Escape", async (context) => {
  const { page, dialog, preview, choose } = await openDialog(context, WIN, 360);
  assert.match(await spoken(preview.locator("mahjong-hand")), /^2 characters/);
  await page.evaluate(axe.source);
  for (const level of ["Element", "Wiki", "Iframe", "Picture"]) {
    await choose(level);
    assert.ok(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth), level);
    const { violations } = await page.evaluate(() => window.axe.run("dialog", { iframes: false }));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
      level,
    );
  }
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Embed");
});

test("the code for tiles draws the indicator and the discards, as an element and as an iframe", async (context) => {
  const { choose, copy } = await openDialog(context, `${WIN}&indicators=9p&discards=19m`);
  await choose("Tiles");
  const element = (await paste(context, await copy("Code"))).locator("mahjong-hand");
  await choose("Iframe");
  const framed = (await paste(context, await copy("Code"))).frameLocator("iframe").locator("[data-mahjong]");
  await framed.locator(".felt").waitFor();
  for (const hand of [element, framed]) assert.equal(await hand.locator("svg.tile").count(), 14 + 1 + 2);
});

test("a teaching figure is written in the dialog, and needs only the light script", async (context) => {
  const { dialog, choose, copy } = await openDialog(context, "rules=tenhou&hand=123456789m");
  await choose("Tiles");
  await dialog.getByText("Caption, highlights and colours").click();
  await dialog.getByLabel("Order and gaps").fill("789m 456m 123m xx");
  await dialog.getByLabel("Highlighted tiles").fill("5p");
  await dialog.getByRole("alert").getByText('"highlight" has a 5p').waitFor();
  await dialog.getByLabel("Highlighted tiles").fill("456m");
  await dialog.getByLabel("Caption", { exact: true }).fill('<b>"A" & B');
  const post = await paste(context, await copy("Code"));
  const hand = post.locator("mahjong-hand");
  assert.deepEqual([await groupSizes(hand), await hand.locator(".lit").count()], [[3, 3, 3, 2], 3]);
  assert.match(await seenText(hand), /^<b>"A" & B/);
  assert.deepEqual(await scriptsOf(post), ["mahjong-lite.js"]);
});

test("a problem is written in the dialog, and reads as one with or without the script", async (context) => {
  const { dialog, choose, copy } = await openDialog(context, "rules=tenhou&hand=234677m44p12378s&win=7z&discards=19m");
  await dialog.getByRole("button", { name: "7 characters" }).click();
  await dialog.getByLabel("Explanation").fill("It is <safe>.");
  await dialog.getByText("Turn · Scores").click();
  await dialog.getByLabel("Turn", { exact: true }).fill("7");
  await dialog.getByRole("group", { name: "Scores" }).getByLabel("West").fill("31000");
  const code = await copy("Code");
  const bare = await (await paste(context, code, { javaScriptEnabled: false })).locator("body").innerText();
  assert.match(bare, /What would you discard\? 234677m44p12378s \+ 7z.*Turn 7.*West · 31,000.*Answer\s+Explanation$/s);

  const posts = [(await paste(context, code)).locator("body")];
  await choose("Wiki");
  posts.push((await paste(context, (await copy("Script, added once")) + (await copy("Code")))).locator("body"));
  await choose("Iframe");
  posts.push((await paste(context, await copy("Code"))).frameLocator("iframe"));
  for (const post of posts) {
    await post.getByRole("button", { name: "Discard 7 characters" }).first().click();
    await post.getByText("The author agrees").waitFor();
    await post.getByText("It is <safe>.").waitFor();
  }
});

test("the Quick view embeds its count, and the figure links back to it", async (context) => {
  for (const [query, points] of [
    ["quick?rules=tenhou&view.han=3&view.fu=40&view.by=tsumo&view.repeats=1", "5,500"],
    ["quick?rules=wuhan&view.fan-east=3&view.bare=west&view.hard=true", undefined],
  ]) {
    const { page, copy } = await openDialog(context, query);
    const shown = await page.locator(".score-bar .amount").innerText();
    assert.ok(shown.includes(points ?? "points"));
    const post = await paste(context, await copy("Code"));
    assert.equal(await post.locator(".amount").innerText(), shown);
    await post.getByRole("link", { name: "Open in the calculator" }).click();
    assert.equal(await post.locator(".score-bar .amount").innerText(), shown);
  }
});

test("the Play view embeds its table as a problem, and the Compare view a comparison", async (context) => {
  const playing = await openDialog(context, momentsOf("tenhou", 5)[3].fragment.replace("#1/", ""));
  const problem = (await paste(context, await playing.copy("Code"))).locator("mahjong-hand").first();
  assert.match(
    await seenText(problem),
    /East seat · Turn \d.*East \(you\) · 25,000.*North · 25,000.*What would you discard/,
  );
  assert.equal(await problem.locator(".river").count(), 4);
  const comparing = await openDialog(context, `compare?${WIN}`);
  assert.match(await comparing.copy("Code"), /show="compare"/);
});

test("an iframe lets a dark host show through", async (context) => {
  const { choose, copy } = await openDialog(context);
  await choose("Iframe");
  const code = (await copy("Code")).replace(/height="\d+"/, 'height="600"');
  for (const colorScheme of ["light", "dark"]) {
    const post = await paste(context, `<style>html{color-scheme:dark;background:#123}</style>${code}`, { colorScheme });
    await post.frameLocator("iframe").locator(".felt").waitFor();
    const patch = (y) => post.screenshot({ clip: { x: 100, y, width: 20, height: 20 } });
    assert.ok((await patch(550)).equals(await patch(700)), `for a reader who prefers ${colorScheme}`);
  }
});
