// What the Embed dialog writes is pasted into another site, and has to work there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { browser, complaintsOf, documentOf, openDocument, seenText, site, spoken } from "../support/article.mjs";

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
  await page.goto(`${site.url}#1/hand?${query}`);
  await page.getByRole("button", { name: "Embed" }).click();
  const dialog = page.getByRole("dialog");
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
  assert.match(alt, /^2 characters, 3 characters.*inning tile: 1 characters/);
  assert.ok(svg.toString().includes(`<title>${alt}</title>`));

  const post = await paste(context, await copy("Code"), {
    files: { "mahjong-hand.png": { body: png, headers: { "content-type": "image/png" } } },
  });
  const image = post.getByRole("img", { name: alt });
  assert.equal(await image.evaluate(({ naturalWidth, width }) => naturalWidth / width), 2);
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
