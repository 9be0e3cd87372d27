import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound, DESKTOP, fieldsOf, headline, link, press, shows, usePage } from "./page.mjs";

const open = usePage();

// Riichi, pinfu, tanyao and a dora: 4 han 30 fu, which some leagues round up to a mangan.
const NEARLY_MANGAN = { rules: "tenhou", hand: "234m345678p2388s", win: "4s", indicators: "2p", flags: "riichi" };

const row = (page, name) => page.getByRole("row").filter({ has: page.getByRole("button", { name, exact: true }) });

test("a player finds where a hand pays most, and opens its working there", async () => {
  const page = await open(link(NEARLY_MANGAN, "compare"));
  await shows(row(page, "Tenhou"), /In use.*7,700/);
  await shows(row(page, "M.League"), /8,000.*Mangan/s);
  await shows(row(page, "Wuhan"), "No win");
  await shows(page.locator(".comparison .heading"), /Hubei.*must have made a call.*Left out: Riichi/);
  await page.getByText("cannot hold this hand").click();
  await shows(page.locator(".misfits li"), /Xiamen · Quanzhou.*3 more tiles/);
  await shows(page.locator(".misfits li"), /Tenhou, 3 players.*played without/);
  await assertSound(page);

  await press(page, "M.League");
  await shows(headline(page), "8,000");
  assert.equal((await fieldsOf(page)).rules, "m-league");
  await page.goBack();
  await shows(row(page, "Tenhou"), "In use");
});

test("every preset is either a row or listed with its reason", async () => {
  const page = await open(link(NEARLY_MANGAN, "compare"), { viewport: DESKTOP, colorScheme: "dark" });
  const all = await page.locator(".rules-picker option").allTextContents();
  const rows = await page.locator(".comparison th button").allTextContents();
  const misfits = (await page.locator(".misfits li").allTextContents()).join();
  assert.deepEqual(
    all.filter((name) => !rows.includes(name) && !misfits.includes(name)),
    [],
  );
  assert.ok(rows.length > 5 && rows.length < all.length);
  await assertSound(page);
});

test("house rules get a row beside the preset that they start from", async () => {
  const page = await open(link({ ...NEARLY_MANGAN, "options.roundUpMangan": "always" }, "compare"));
  await shows(row(page, "Tenhou + 1 house rule"), /In use.*8,000/);
  await shows(row(page, "Tenhou"), "7,700");
});

test("a typed hand that still waits shows how each game sees it", async () => {
  const page = await open(link({ rules: "tenhou" }, "compare"));
  await assertSound(page);
  await page.getByRole("textbox").fill("1133557799p113s");
  await shows(row(page, "Tenhou"), /Ready/);
  await shows(row(page, "Wuhan"), /from ready/);
});

test("a sixteen-tile hand is compared among the games that deal sixteen, in Chinese", async () => {
  const page = await open(
    link(
      { rules: "xiamen", hand: "123456m55777p23s (777z)", win: "4s", from: "west", indicators: "9s", setAside: "15f" },
      "compare",
    ),
    { locale: "zh-CN" },
  );
  await shows(row(page, "厦门麻将"), "16");
  assert.deepEqual(await page.locator(".comparison th button").allTextContents(), [
    "厦门麻将",
    "泉州麻将",
    "台湾十六张",
  ]);
  await assertSound(page);
});
