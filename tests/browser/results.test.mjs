import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound, choose, headline, link, payments, pickRules, press, shows, usePage } from "./page.mjs";

const open = usePage();

const rows = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.trim().replace(/\s+/g, " "));

test("a win shows its groups, its lines with their reasons, the arithmetic and every seat's change", async () => {
  const page = await open(
    link({ rules: "tenhou", hand: "23m456p789s11122z", win: "1m", by: "tsumo", repeats: 1, sticks: 1 }),
  );
  assert.deepEqual((await rows(page, ".groups small")).sort(), ["Pair", "Run", "Run", "Run, won", "Triplet"]);
  await shows(page.locator(".lines tr"), /Menzen tsumo A self-draw with a closed hand\.1 han/);
  await shows(headline(page), "2 han 40 fu");
  assert.deepEqual(await payments(page), { East: 1400, West: 800, North: 800 });
  await shows(page.locator(".arithmetic"), /40 × .*1,?400$/);
  assert.deepEqual(await rows(page, ".changes div"), ["East −1,400", "South +4,000", "West −800", "North −800"]);
});

test("a limit hand says why its sums do not start from han and fu", async () => {
  const fields = { rules: "tenhou", hand: "234m067p23478s99p", win: "9s", by: "tsumo", indicators: "1m" };
  await shows(
    (await open(link({ ...fields, flags: "riichi" }))).locator(".card", { hasText: "Who pays" }),
    "Mangan has a fixed base",
  );
  assert.doesNotMatch(
    await (await open(link(fields))).locator(".card", { hasText: "Who pays" }).innerText(),
    /fixed base/,
  );
});

test("a wild says what it stood for", async () => {
  const page = await open(
    link({
      rules: "wuhan",
      hand: "5p5m5p4p2s3s4s789s (111z)",
      win: "6p",
      by: "tsumo",
      indicators: "4m",
      setAside: "77z",
    }),
  );
  await shows(page.locator(".roles"), "5 characters stands for 5 circles");
});

test("a hand below the minimum says so, and shows what each would have paid", async () => {
  const page = await open(link({ rules: "wuhan", hand: "22m45p789s333z (234s)", win: "6p", indicators: "8m" }));
  await shows(headline(page), "less than the minimum");
  await shows(page.locator(".card", { hasText: "How near it came" }), "The minimum is 8.");
  assert.deepEqual(await payments(page), { East: 16, West: 4, North: 4 });
});

test("an amount in the trillions fits a phone", async () => {
  const page = await open(
    link({
      rules: "tenhou",
      "options.aotenjou": true,
      hand: "1m (1111z) (2222z) [3333p] (4444s)",
      win: "1m",
      by: "tsumo",
      indicators: "22p4z3s",
    }),
  );
  await shows(headline(page), /^\d+(,\d{3}){4}/);
  await assertSound(page);
});

test("an impossible position names its cause, and can be mended by a tap", async () => {
  const page = await open(link({ rules: "tenhou", hand: "11111m" }));
  await shows(headline(page), "Hand: there are 5 of 1 characters, but the set has 4.");
  await page.locator(".own-hand .tile-button").first().click();
  await shows(headline(page), "10 more tiles");
});

test("a ready hand shows each wait with its score, and furiten", async () => {
  const page = await open(link({ rules: "tenhou", hand: "234m345678p2399s", discards: "1s" }));
  await shows(page.locator(".standing"), /Ready.*Furiten/);
  assert.deepEqual(await rows(page, ".waits tbody tr"), ["3 Furiten 1,500 2 han 20 fu", "4 Furiten 1,500 2 han 20 fu"]);
});

test("a short hand is analysed on request", async () => {
  const page = await open(link({ rules: "tenhou", hand: "2345666p" }));
  await press(page, "Analyse these tiles as a short hand");
  await shows(page.locator(".standing"), "Ready");
  assert.equal(await page.locator(".waits tbody tr").count(), 5);
});

test("the quick form prices a dealer's 3 han 40 fu in a few taps", async () => {
  const page = await open(link({ rules: "tenhou" }, "quick"));
  await choose(page, "Winner", "East");
  await choose(page, "Dealt in", "West");
  for (const name of ["Han: more", "Han: more", "Fu: more"]) await press(page, name);
  assert.deepEqual(await payments(page), { West: 7700 });
  await page.reload();
  assert.deepEqual(await payments(page), { West: 7700 });
});

test("the quick form prices a Wuhan hand from each seat's fan", async () => {
  const page = await open(link({ rules: "wuhan" }, "quick"));
  await choose(page, "Won by", "Self-draw");
  await page.getByRole("textbox", { name: "South" }).fill("3");
  await page.getByRole("textbox", { name: "East" }).fill("1");
  await page.getByRole("textbox", { name: "West" }).fill("0");
  await page.getByRole("textbox", { name: "North" }).fill("2");
  await choose(page, "Hard hand", "Yes");
  assert.deepEqual(await payments(page), { East: 128, West: 32, North: 128 });
});

test("the quick form opens on a payment under every preset", async () => {
  const page = await open(link({ rules: "tenhou", "view.seat": "north", "view.han": "banana" }, "quick"));
  for (const id of await page
    .locator(".rules-picker option")
    .evaluateAll((options) => options.map(({ value }) => value))) {
    await pickRules(page, id);
    assert.match(await headline(page).innerText(), /^[1-9]/, id);
  }
});

test("the headline adds up: what the winner gains, and who pays it", async () => {
  const page = await open(
    link({ rules: "tenhou", hand: "99m2277p3388s115z5z", indicators: "2s", from: "west", repeats: 2, sticks: 1 }),
  );
  await shows(headline(page), /^8,000 points.*hand 6,400.*West\s7,000 · sticks\s1,000$/);
  const liable = await open(link({ rules: "tenhou", hand: "23m11p1m (555z) (666z) (777z@east)", from: "west" }));
  await shows(headline(liable), /^32,000 points.*East,\sWest\s16,000\seach$/);
});

test("every discard that ties for best is in the headline", async () => {
  const page = await open(link({ rules: "tenhou", hand: "234m3456p2399s567z" }));
  await shows(headline(page), /Not complete.*to win/);
  assert.equal(await headline(page).locator(".tile").count(), 3);
});

test("a riichi left on is named, and the hand is analysed without it", async () => {
  for (const [hand, note] of [
    ["2355m23348p79s116z", "needs a ready hand"],
    ["234m345p2399s (678p)", "needs a closed hand"],
  ]) {
    await shows((await open(link({ rules: "tenhou", hand, flags: "riichi" }))).locator(".analysis"), `Riichi ${note}`);
  }
});

test("a Chinese Riichi score is in the unit of its options", async () => {
  await shows(
    headline(await open(link({ rules: "tenhou", hand: "234m345678p2399s4s" }), { locale: "zh-CN" })),
    /^1,000 点/,
  );
});

test("a count that is cleared can be brought back", async () => {
  const page = await open(link({ rules: "tenhou", "view.han": 3, "view.fu": 50 }, "quick"));
  await press(page, "Clear");
  await shows(headline(page), "1,000");
  await press(page, "Undo");
  await shows(headline(page), "6,400");
});
