import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { rulesets, simulateTables } from "mahjong-rules";
import { assertSound, choose, DESKTOP, fieldsOf, headline, link, pickRules, press, shows, usePage } from "./page.mjs";

const open = usePage();

const FIXTURE = JSON.parse(readFileSync(new URL("fixtures/rule-sets-1.json", import.meta.url), "utf8"));
const [STORAGE_KEY] = Object.keys(FIXTURE.storage);
const NEARLY_MANGAN = { rules: "tenhou", hand: "234m345678p2388s", win: "4s", indicators: "2p", flags: "riichi" };
// The payers owe 32, 32 and 8, so the hand only just meets the minimum.
const AT_THE_MINIMUM = { rules: "wuhan", hand: "55m56p789s111z (234m)", win: "7p", from: "west", indicators: "3s", setAside: "7z", "others.east.melds": "(999m)", "others.west.melds": "(123p)" };

const withStorage = (storage) => ({ beforeLoad: (page) => page.addInitScript((items) => localStorage.length || Object.assign(localStorage, items), storage) });
const option = (page, name) => page.locator(".option").filter({ has: page.getByText(name, { exact: true }) });
const effects = (page) => page.locator(".effect").allTextContents();
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), STORAGE_KEY);

async function find(page, query) {
  await page.getByRole("searchbox").fill(query);
  await shows(page.locator("[aria-live]"), /shown|No option/);
}

async function enter(page, name, text) {
  await page.getByRole("textbox", { name, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("a club sets its rules, names them, saves them and shares them, in the formats of version 1", async () => {
  const page = await open(link({ rules: "tenhou" }, "rules"), { permissions: ["clipboard-read", "clipboard-write"] });
  await assertSound(page);
  await find(page, "kiriage");
  await choose(page, "Kiriage mangan", "Always");
  await shows(option(page, "Kiriage mangan"), "Changed from Never");
  await find(page, "ippatsu");
  await page.getByRole("switch", { name: "Ippatsu" }).uncheck();
  await find(page, "value honba");
  await enter(page, "Value of a honba", "1,500");
  await shows(headline(page), "3 changed");
  await enter(page, "Name of these rules", "Friday club");
  await shows(page.locator(".saved-sets"), "Friday club Tenhou + 3 house rules");
  assert.deepEqual(JSON.parse(await stored(page)), JSON.parse(FIXTURE.storage[STORAGE_KEY]).slice(0, 1));

  await press(page, "Share");
  await shows(page.locator(".keep"), "Link copied");
  assert.equal(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash, FIXTURE.fragment);
  await assertSound(page);
});

test("a shared link opens the same rules, under their name", async () => {
  const page = await open(FIXTURE.fragment);
  await shows(headline(page), "Friday club 3 changed");
  await press(page, "Changed");
  await shows(page.locator("[aria-live]"), "3 options shown");
  await press(page, "Reset Ippatsu");
  await shows(headline(page), "2 changed");
  await page.goBack();
  await shows(headline(page), "3 changed");
});

test("saved rule sets can be played by, deleted and brought back", async () => {
  const page = await open(link(NEARLY_MANGAN, "rules"), withStorage(FIXTURE.storage));
  await page.getByRole("button", { name: /^Friday club/ }).click();
  await shows(headline(page), "8,000");
  await press(page, "Delete 汉口");
  await shows(page.locator(".keep"), "Deleted “汉口”");
  assert.equal(JSON.parse(await stored(page)).length, 1);
  await press(page, "Undo");
  await shows(page.locator(".saved-sets"), "汉口");
  assert.equal(await stored(page), FIXTURE.storage[STORAGE_KEY]);
});

test("saving keeps the entries that cannot be read, and a name stays text", async () => {
  const strange = [null, { name: "Later", rules: "sichuan" }];
  const page = await open(link({ rules: "wuhan" }, "rules"), withStorage({ [STORAGE_KEY]: JSON.stringify(strange) }));
  await shows(page.locator(".keep"), "2 saved rule sets cannot be read");
  await enter(page, "Name of these rules", "<b>{name}</b>");
  await shows(page.locator(".saved-sets"), "<b>{name}</b>");
  assert.deepEqual(JSON.parse(await stored(page)), [...strange, { name: "<b>{name}</b>", rules: "wuhan" }]);
});

test("blocked storage says that nothing was saved", async () => {
  const block = () => (Storage.prototype.setItem = () => new Blob().missing());
  const page = await open(FIXTURE.fragment, { beforeLoad: (blank) => blank.addInitScript(block) });
  await press(page, "Save");
  await shows(page.locator(".keep"), "refused to store it");
});

test("the options that would change this hand's score are listed with the new score, and one tap applies it", async () => {
  const page = await open(link(NEARLY_MANGAN, "rules"), { viewport: DESKTOP, colorScheme: "dark" });
  await shows(headline(page), "7,700");
  assert.deepEqual(await effects(page), [
    "Kiriage mangan: Always 8,000 4 han 30 fu · Mangan +300",
    "Rounding of payments: Exact 7,680 4 han 30 fu −20",
    "Rounding of payments: Up to 1,000 8,000 4 han 30 fu +300",
  ]);
  await page.getByRole("button", { name: /^Kiriage mangan: Always/ }).click();
  await shows(headline(page), "8,000");
  assert.equal(fieldsOf(page)["options.roundUpMangan"], "always");
  await find(page, "mangan");
  await assertSound(page);
});

test("a number's effect is shown at the nearest value that has one", async () => {
  const page = await open(link(AT_THE_MINIMUM, "rules"));
  await shows(page.locator(".effects"), /Minimum: 9 No win/);
  await shows(page.locator(".effects"), /Cap: 31 70/);
  await assertSound(page);
});

test("a value that the rules refuse gets its reason, and changes nothing", async () => {
  const page = await open(link(AT_THE_MINIMUM, "rules"));
  await enter(page, "Cap", "450");
  await shows(option(page, "Cap").getByRole("alert"), "cannot be more than");
  assert.equal(fieldsOf(page)["options.cap"], undefined);
  await page.getByRole("switch", { name: "A fan for every call" }).check();
  await shows(headline(page), "No win");
  assert.equal(await page.getByRole("textbox", { name: "Cap", exact: true }).inputValue(), "600");
});

test("an option that the hand cannot bear says what it cost, and going back on it restores that", async () => {
  const page = await open(link({ ...NEARLY_MANGAN, hand: "234m340678p2388s" }, "rules"));
  await find(page, "red fives");
  await choose(page, "Red fives", "None");
  await shows(page.getByRole("alert"), "the red of the fives");
  await press(page, "Reset Red fives");
  await shows(headline(page), "8,000");
});

test("search knows every language and the catalogue's numbers", async () => {
  const page = await open(link({ rules: "tenhou" }, "rules"));
  for (const query of ["kuitan", "喰いたん", "食断", "3-01-01-02"]) {
    await find(page, query);
    await page.waitForFunction((wanted) => location.hash.endsWith(encodeURIComponent(wanted)), query);
    assert.deepEqual(await page.locator(".option .about > label").allTextContents(), ["Open tanyao"], query);
  }
  await find(page, "sichuan");
  await shows(page.locator("main"), "No option matches");
});

test("every preset shows all its options", async () => {
  const page = await open(link({ rules: "tenhou" }, "rules"), { locale: "ja" });
  for (const { id, options } of rulesets()) {
    await pickRules(page, id);
    await page.getByRole("searchbox", { name: `${options.length}項目から検索`, exact: true }).waitFor();
    assert.equal(await page.locator(".option").count(), options.length, id);
  }
});

test("bots play two rule sets side by side, and the page shows the engine's figures", async () => {
  const page = await open(link({ rules: "tenhou", "options.redFives": "0" }, "rules"), withStorage(FIXTURE.storage));
  await page.getByLabel("Compare with").selectOption({ label: "Friday club" });
  await choose(page, "Hands for each", "20,000");
  await press(page, "Simulate");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await choose(page, "Hands for each", "200");

  // The link carries the second set to a browser that has not saved it.
  const friend = await open(new URL(page.url()).hash);
  await press(friend, "Simulate");
  await shows(friend.locator(".side-by-side thead"), /Tenhou \+ 1 house rule.*Friday club/);
  const { rules, options } = JSON.parse(FIXTURE.storage[STORAGE_KEY])[0];
  const means = [{ rules, options: { redFives: 0 } }, { rules, options }].map((set) => Math.round(simulateTables({ ...set, hands: 200, seed: 1 }).value.mean).toLocaleString("en"));
  assert.deepEqual(await friend.getByRole("row", { name: "Mean win" }).locator("b").allTextContents(), means);
  await friend.getByRole("button", { name: /^Show all/ }).click();
  await shows(friend.getByRole("row", { name: "Red fives" }), /–\d+\.\d%/);
  await assertSound(friend);
});
