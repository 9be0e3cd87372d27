import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  fieldsOf,
  headline,
  link,
  payments,
  pickerTile,
  pickRules,
  openOneHand,
  press,
  shows,
  tap,
  usePage,
} from "./page.mjs";

const open = usePage();

const textBox = (page) => page.getByLabel("Type or paste a hand");
/** The concealed tiles and melds, then the winning tile if there is one. */
const handIs = async (page, text) => assert.equal(await textBox(page).inputValue(), text);
const canPick = async (page, tile) => (await pickerTile(page, tile).getAttribute("aria-disabled")) === "false";

async function meld(page, kind, tile) {
  await choose(page, "A tap adds", kind);
  await tap(page, tile);
}

async function addTo(page, place, tiles) {
  await press(page, `Add to: ${place}`);
  await tap(page, tiles);
  const done = page.getByRole("button", { name: "Done" });
  if (await done.isVisible()) await done.click();
}

async function stepUp(page, label, times) {
  for (let step = 0; step < times; step++) await press(page, `${label}: more`);
}

test("a Riichi hand with a kong and ura dora, by clicking alone", async () => {
  const page = await open();
  await meld(page, "Closed kong", "9m");
  await tap(page, "23467p45688s8p");
  await choose(page, "Won by", "Tsumo");
  await press(page, "Riichi");
  await addTo(page, "Dora indicators", "1z3s");
  await addTo(page, "Ura indicators", "7s2z");
  // Riichi, self-draw, one dora and two ura dora.
  await shows(headline(page), "Mangan");
  await shows(page.locator(".lines tr"), /Ura dora.*2 han/);
  assert.deepEqual(await payments(page), { East: 4000, West: 2000, North: 2000 });
});

test("a Wuhan hand whose payments follow the opponents' tables, by clicking alone", async () => {
  const page = await open();
  await pickRules(page, "wuhan");
  await choose(page, "Your seat", "East");
  await addTo(page, "Indicator", "4p");
  await meld(page, "Pung", "2z");
  await tap(page, "88m456p12367s8s");
  await addTo(page, "Set aside", "5p");
  await choose(page, "Won by", "Self-draw");
  assert.deepEqual(await payments(page), { South: 64, West: 64, North: 64 });
  await press(page, "Opponents");
  await press(page, "Add to: South: Melds");
  await meld(page, "Chow", "1m");
  await meld(page, "Closed kong", "9m");
  await addTo(page, "North: Set aside", "7z");
  assert.deepEqual(await payments(page), { South: 300, West: 64, North: 128 });
  await shows(headline(page), "492");
});

test("a Xiamen double swim, by clicking alone", async () => {
  const page = await open();
  await pickRules(page, "xiamen");
  await choose(page, "Your seat", "East");
  await addTo(page, "Gold", "5s");
  // A flower goes to its place by itself.
  await tap(page, "28f123789m456p2225s666z9p");
  await choose(page, "Won by", "Self-draw");
  await press(page, "Double swim");
  await stepUp(page, "Dealer repeats", 1);
  assert.deepEqual(await payments(page), { South: 80, West: 80, North: 80 });
  await shows(page.locator(".arithmetic"), "(4 + 6) × 8 = 80");
});

test("a Tsukasadori fever, by clicking alone", async () => {
  const page = await open();
  await pickRules(page, "tsukasadori");
  await tap(page, "340699p3477s667z1p");
  await addTo(page, "Gari", "119m4z");
  await press(page, "Fever riichi");
  await press(page, "Ippatsu");
  await addTo(page, "Dora indicators", "1z");
  await addTo(page, "Ura indicators", "8p");
  await choose(page, "Dealt in", "West");
  await page.locator("summary", { hasText: "Fever wins" }).click();
  await stepUp(page, "Fever deal-ins by West", 8);
  await stepUp(page, "Fever deal-ins by East", 4);
  await stepUp(page, "Fever self-draws", 6);
  assert.deepEqual(await payments(page), { East: 400, West: 600 });
});

test("the picker and the text box stay in step", async () => {
  const page = await open();
  await tap(page, "31m2z");
  assert.equal(await textBox(page).inputValue(), "13m2z");
  await textBox(page).fill("２３万456筒789条东东东南南 1M");
  await shows(headline(page), "1,300");
  assert.equal(await page.locator(".own-hand .winning").getAttribute("data-tile"), "1m");
  await press(page, "Remove 4 circles");
  assert.equal(await textBox(page).inputValue(), "23m56p789s11122z 1m");
});

test("flowers typed with a hand join the set-aside tiles, and leave with the text that brought them", async () => {
  const page = await open(link({ rules: "xiamen", indicators: "9s", setAside: "1f" }));
  await textBox(page).fill("123456m55777p23s (777z) 4s 春 6f");
  await textBox(page).fill("123456m55777p23s (777z) 4s 春梅");
  assert.deepEqual(await payments(page), { East: 6, West: 5, North: 5 });
  assert.deepEqual([(await fieldsOf(page)).hand, (await fieldsOf(page)).setAside], ["123456m55777p234s (777z)", "15f"]);
  await press(page, "Undo");
  assert.deepEqual([(await fieldsOf(page)).hand, (await fieldsOf(page)).setAside], [undefined, "1f"]);
});

test("text that cannot be read stays, with the reason, and the hand is kept", async () => {
  const page = await open(link({ rules: "tenhou", hand: "123m" }));
  await textBox(page).fill("123m45");
  await textBox(page).blur();
  await shows(page.locator(".loss"), "no suit");
  assert.equal(await textBox(page).inputValue(), "123m45");
  assert.equal((await fieldsOf(page)).hand, "123m");
  await press(page, "Clear");
  await textBox(page).fill("12");
  await press(page, "Clear");
  await handIs(page, "");
});

test("tiles that are used up cannot be picked, and those not in the set are not offered", async () => {
  const page = await open(link({ rules: "tenhou-3p", hand: "111z0p", indicators: "1z" }));
  assert.deepEqual(
    [await canPick(page, "1z"), await canPick(page, "0p"), await canPick(page, "5p")],
    [false, false, true],
  );
  assert.equal(await pickerTile(page, "5m").count(), 0);
  assert.equal(await page.getByRole("radio", { name: "Chow" }).count(), 0);
});

test("wilds and dead tiles are marked as soon as the indicator is set", async () => {
  const page = await open(link({ rules: "wuhan-seven-skins" }));
  await addTo(page, "Indicator", "5m");
  const labels = await Promise.all(
    ["4m", "5m", "6m", "7m"].map((tile) => pickerTile(page, tile).getAttribute("aria-label")),
  );
  assert.deepEqual(labels, ["4 characters (dead)", "5 characters (dead)", "6 characters (wild)", "7 characters"]);
});

test("a meld takes two taps, lies sideways, and can be changed or taken back", async () => {
  const page = await open();
  await meld(page, "Pung", "5p");
  assert.equal(await page.locator(".own-hand .sideways").count(), 1);
  await page.locator(".own-hand .meld").click();
  await choose(page, "Called from", "West");
  await page
    .locator(".meld-editor")
    .getByRole("button", { name: /^Pung: red 5/ })
    .click();
  assert.equal((await fieldsOf(page)).hand, "(055p@west)");
  await press(page, "Remove");
  assert.equal((await fieldsOf(page)).hand, undefined);
});

test("a Tsukasadori kong is extended with a wild", async () => {
  const page = await open(link({ rules: "tsukasadori" }));
  await meld(page, "Closed kong", "2s");
  await page.locator(".own-hand .meld").click();
  await page
    .locator(".meld-editor")
    .getByRole("button", { name: /^Concealed kong: (2 bamboo, ){4}Green$/ })
    .click();
  assert.equal((await fieldsOf(page)).hand, "[2222s+6z]");
});

test("an opponent's flag changes who pays", async () => {
  const page = await open(
    link({ rules: "wuhan", hand: "5s (111m) (444p) (999s) (333z)", win: "5s", "others.east.melds": "(567m)" }),
  );
  assert.deepEqual(await payments(page), { East: 400, West: 0, North: 0 });
  await page.getByText("Opponents: Ready").click();
  await press(page.locator("details").getByRole("group", { name: "East" }), "Ready");
  assert.deepEqual(await payments(page), { East: 240, West: 80, North: 80 });
});

test("another tile of the hand can be made the winning one", async () => {
  const page = await open(link({ rules: "tenhou", hand: "23m456p789s11122z", win: "1m" }));
  await press(page, "Choose the winning tile");
  await press(page, "Win on 5 circles");
  await handIs(page, "123m46p789s11122z 5p");
});

test("a tap on the picker replaces a full hand's winning tile", async () => {
  const page = await open(link({ rules: "tenhou", hand: "23m456p789s11122z", win: "1m" }));
  await tap(page, "4m");
  await handIs(page, "23m456p789s11122z 4m");
});

test("in a full hand, a meld is made from the tiles that it holds", async () => {
  const page = await open(link({ rules: "tenhou", hand: "23m406p789s11122z", win: "1m" }));
  await meld(page, "Chow", "4p");
  await meld(page, "Kong", "1z");
  assert.equal((await fieldsOf(page)).hand, "23m789s22z (406p) (1111z)");
  await choose(page, "A tap adds", "Pung");
  assert.equal(await canPick(page, "2z"), false);
});

test("clear, undo and a random hand", async () => {
  const page = await open();
  await tap(page, "12m");
  await press(page, "Clear");
  await press(page, "Random");
  await page.locator(".payments").waitFor();
  for (const hand of ["", "12m", "1m"]) {
    await press(page, "Undo");
    assert.equal(await textBox(page).inputValue(), hand);
  }
});

test("every preset offers examples that win", async () => {
  const page = await open();
  for (const id of await page
    .locator(".rules-picker option")
    .evaluateAll((options) => options.map(({ value }) => value))) {
    await press(page, "Clear");
    await pickRules(page, id);
    assert.ok((await page.locator(".examples button").count()) >= 3, id);
    await page.locator(".examples button").first().click();
    await page.locator(".payments").waitFor();
  }
});

test("other rules say what they do not count, and keep it through a reload, a tap and another view", async () => {
  const fields = {
    rules: "tenhou",
    hand: "234m340678p2399s",
    by: "ron",
    win: "4s",
    flags: "riichi",
    indicators: "6p",
    uraIndicators: "1z",
  };
  const page = await open(link(fields));
  await choose(page, "Game", "Wuhan");
  await shows(page.locator(".left-out"), /the red of the fives · Ura indicators · Riichi/);
  await handIs(page, "234m345678p2399s 4s");
  assert.equal(await page.getByRole("button", { name: "Ippatsu" }).count(), 0);
  await page.reload();
  await choose(page, "Your seat", "West");
  await openOneHand(page);
  await choose(page, "Game", "Riichi");
  await page.getByRole("link", { name: "Hand" }).click();
  await shows(headline(page), "7,700");
  assert.deepEqual(await fieldsOf(page), { ...fields, seat: "west" });
});

test("a kong made after its tiles were tapped leaves the last tile to win", async () => {
  const page = await open(link({ rules: "tenhou", flags: "riichi" }));
  await tap(page, "8888222m456p2278s");
  await meld(page, "Closed kong", "8m");
  await tap(page, "9s");
  await shows(headline(page), "1,600");
});

test("a new hand starts in the hand, wherever the picker pointed", async () => {
  const page = await open();
  await press(page, "Add to: Discards");
  await press(page, "Clear");
  await tap(page, "123m");
  await handIs(page, "123m");
});

test("a greyed tile says why, and neither that nor a growing row moves the picker", async () => {
  const page = await open(link({ rules: "tenhou", hand: "1111m", discards: "123456789p" }), {
    viewport: { width: 360, height: 900 },
  });
  await press(page, "Add to: Discards");
  const where = await pickerTile(page, "1m").boundingBox();
  await pickerTile(page, "1m").click({ force: true });
  await shows(page.locator(".refusal"), "every copy is already on the table");
  await tap(page, "123456789s");
  await page.waitForFunction(() => scrollY > 0);
  assert.ok(Math.abs((await pickerTile(page, "1m").boundingBox()).y - where.y) < 2);
});

test("opponents' tiles that count as seen are shown, and can be removed", async () => {
  const page = await open(link({ rules: "tenhou", hand: "777z", "others.west.discards": "77z" }));
  await shows(headline(page), "This cannot be");
  await page
    .getByRole("toolbar", { name: "West: Discards" })
    .getByRole("button", { name: "Remove Red" })
    .first()
    .click();
  await shows(headline(page), "11 more tiles");
});

test("the text box suggests a hand that wins under the rules in use", async () => {
  const page = await open(link({ rules: "tsukasadori" }));
  await textBox(page).fill(await textBox(page).getAttribute("placeholder"));
  await page.locator(".payments").waitFor();
});

test("a flag brings along what it needs, and goes when that does", async () => {
  const page = await open(link({ rules: "tenhou", hand: "234m345678p2399s", win: "4s" }));
  await press(page, "Ippatsu");
  assert.equal((await fieldsOf(page)).flags, "ippatsu riichi");
  await press(page, "Riichi");
  assert.equal((await fieldsOf(page)).flags, undefined);
});

test("a hand is built and scored by keyboard alone", async () => {
  const page = await open(link({ rules: "tenhou", hand: "34m345678p23499s" }));
  const tabTo = async (selector) => {
    for (let stops = 0; !(await page.locator(selector).count()); stops++) {
      assert.ok(stops < 60, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".picker :focus");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await shows(headline(page), "1,000");
  await tabTo('[aria-label="Won by"] :focus');
  await page.keyboard.press("ArrowRight");
  await shows(headline(page), "1,500");
  await tabTo(".own-hand :focus");
  await page.keyboard.press("Enter");
  await shows(headline(page), "Ready");
  assert.equal(await page.locator(".own-hand :focus").count(), 1);
});
