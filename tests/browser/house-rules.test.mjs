import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { rulesets, simulateTables } from "mahjong-rules";
import {
  addressOf,
  assertSound,
  choose,
  DESKTOP,
  fieldsOf,
  headline,
  link,
  pickRules,
  press,
  shows,
  usePage,
} from "./page.mjs";

const open = usePage();

const FIXTURE = JSON.parse(readFileSync(new URL("fixtures/rule-sets-1.json", import.meta.url), "utf8"));
const [STORAGE_KEY] = Object.keys(FIXTURE.storage);
const NEARLY_MANGAN = { rules: "tenhou", hand: "234m345678p2388s", win: "4s", indicators: "2p", flags: "riichi" };
// The payers owe 32, 32 and 8, so the hand only just meets the minimum.
const AT_THE_MINIMUM = {
  rules: "wuhan",
  hand: "55m56p789s111z (234m)",
  win: "7p",
  from: "west",
  indicators: "3s",
  setAside: "7z",
  "others.east.melds": "(999m)",
  "others.west.melds": "(123p)",
};

const withStorage = (storage) => ({
  beforeLoad: (page) =>
    page.addInitScript((items) => localStorage.length || Object.assign(localStorage, items), storage),
});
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
    "All fives red: On 8,000 5 han 30 fu · Mangan +300",
  ]);
  await page.getByRole("button", { name: /^Kiriage mangan: Always/ }).click();
  await shows(headline(page), "8,000");
  assert.equal((await fieldsOf(page))["options.roundUpMangan"], "always");
  await find(page, "mangan");
  await assertSound(page);
});

test("a number's effect is shown at the nearest value that has one", async () => {
  const page = await open(link(AT_THE_MINIMUM, "rules"));
  await shows(page.locator(".effects"), /Minimum: 9 No win/);
  await shows(page.locator(".effects"), /Cap: 31 70/);
  await assertSound(page);
});

const CAPS = ["Cap", "Gold cap", "Sunshine cap", "Three suns"];
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const heightOf = async (locator) => (await locator.boundingBox()).height;

async function capsOf(page) {
  const fields = await fieldsOf(page);
  return ["cap", "gold", "sunshine", "threeSuns"].map((id) => fields[`options.${id}`]);
}

test("a value that clashes waits with its reason, and applies once it fits", async () => {
  const page = await open(link(AT_THE_MINIMUM, "rules"));
  await enter(page, "Cap", "450");
  await shows(option(page, "Cap").getByRole("alert"), "Waiting: Cap (450) cannot be above Gold cap (400).");
  assert.equal((await fieldsOf(page))["options.cap"], undefined);
  await page.getByRole("switch", { name: "A fan for every call" }).check();
  await shows(option(page, "Cap"), "Changed from 600");
  assert.equal((await fieldsOf(page))["options.cap"], "450");
});

test("the four caps can be raised from the lowest, and reset from the highest", async () => {
  const page = await open(link({ rules: "wuhan" }, "rules"));
  for (const [index, name] of CAPS.slice(0, 3).entries()) await enter(page, name, String(500 + 100 * index));
  await shows(option(page, "Sunshine cap"), "Waiting");
  assert.equal(await page.locator(".option.waiting").count(), 3);
  await assertSound(page);
  await enter(page, "Three suns", "800");
  await shows(headline(page), "4 changed");
  assert.deepEqual(await capsOf(page), ["500", "600", "700", "800"]);
  assert.equal(await page.getByRole("alert").count(), 0);
  for (const name of CAPS.toReversed()) await press(page, `Reset ${name}`);
  await shows(headline(page), "Nothing changed");
});

test("a number that no rules take says why, moves nothing, outlasts other changes and can be cancelled", async () => {
  const page = await open(link({ rules: "wuhan" }, "rules"), { viewport: { width: 320, height: 640 } });
  const height = await heightOf(option(page, "Cap"));
  for (const [text, reason] of [
    ["450", "Waiting"],
    ["99999999999", "Use a whole number"],
    ["401", "Waiting"],
    ["ten", "Use a whole number"],
  ]) {
    await enter(page, "Cap", text);
    await shows(option(page, "Cap").getByRole("alert"), reason);
    assert.equal(await heightOf(option(page, "Cap")), height, text);
  }
  await enter(page, "Minimum", "4");
  await shows(headline(page), "1 changed");
  await enter(page, "Name of these rules", "Club");
  await shows(page.locator(".keep"), "leaves out 1 entry");
  await press(page, "Cancel the entry for Cap");
  await option(page, "Cap").getByRole("alert").waitFor({ state: "detached" });
  assert.equal(await box(page, "Cap").inputValue(), "300");
});

for (const [how, context] of Object.entries({
  mouse: { viewport: DESKTOP },
  finger: { hasTouch: true, isMobile: true },
})) {
  test(`a ${how} that leaves a number without Enter hits what it aimed at, with the number in force`, async () => {
    const page = await open(link(AT_THE_MINIMUM, "rules"), context);
    const hit = (target) => (how === "mouse" ? target.click({ delay: 80 }) : target.tap());
    await box(page, "Name of these rules").fill("Club");
    await box(page, "Cap").fill("20");
    await hit(page.getByRole("button", { name: "Save", exact: true }));
    await shows(page.locator(".keep"), "Saved “Club”");
    assert.deepEqual(JSON.parse(await stored(page)), [{ name: "Club", rules: "wuhan", options: { cap: 20 } }]);

    await box(page, "Minimum").fill("2");
    await hit(page.getByRole("switch", { name: "A fan for every call" }));
    await shows(option(page, "A fan for every call"), "Changed from");
    assert.equal((await fieldsOf(page))["options.minimum"], "2");
  });
}

test("a stepper says why it refuses a number, keeps none of its digits, and moves nothing", async () => {
  const page = await open(link({ rules: "tenhou", "view.han": "3" }, "quick"));
  const height = await heightOf(page.locator(".quick"));
  const before = await headline(page).innerText();
  await box(page, "Han").selectText();
  await page.keyboard.type("99999");
  await shows(page.getByRole("alert"), /Use a whole number from \d+ to \d+/);
  assert.equal(await heightOf(page.locator(".quick")), height);
  await assertSound(page);
  await page.keyboard.press("Enter");
  assert.equal(await box(page, "Han").inputValue(), "3");
  assert.equal(await headline(page).innerText(), before);

  // A number that is too small may be the start of another, until it is entered.
  await box(page, "Han").fill("2");
  await box(page, "Fu").fill("1");
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.keyboard.press("Tab");
  await shows(page.getByRole("alert"), "Use a whole number from 20");
});

test("a name that another tab has saved is replaced only with an undo", async () => {
  const first = await open(link({ rules: "wuhan", "options.cap": "20" }, "rules"));
  const second = await first.context().newPage();
  await second.goto((await addressOf(first)).replace("cap=20", "cap=30"));
  await box(second, "Name of these rules").fill("Club");
  await enter(first, "Name of these rules", "Club");
  await shows(second.locator(".saved-sets"), "Club");
  await second.getByRole("button", { name: "Replace" }).waitFor();
  const kept = await stored(first);
  await box(second, "Name of these rules").press("Enter");
  await box(second, "Name of these rules").press("Enter");
  await shows(second.locator(".keep"), "Replaced the saved “Club”");
  assert.notEqual(await stored(second), kept);
  await press(second, "Undo");
  await shows(second.locator(".keep"), "Brought back “Club”");
  assert.equal(await stored(second), kept);
});

test("saving reads the storage as it is then, and every deletion can be undone", async () => {
  const page = await open(link({ rules: "wuhan" }, "rules"));
  await box(page, "Name of these rules").fill("Friday club");
  // A tab gets no event for its own writes, so the page has not heard of this one.
  await page.evaluate((items) => void Object.assign(localStorage, items), FIXTURE.storage);
  await press(page, "Save");
  await press(page, "Undo");
  await press(page, "Delete 汉口");
  await press(page, "Delete Friday club");
  await press(page, "Undo");
  await press(page, "Bring back “汉口”");
  await shows(page.locator(".saved-sets"), "汉口");
  assert.equal(await stored(page), FIXTURE.storage[STORAGE_KEY]);
});

test("an option that the hand cannot bear says what it cost, and going back on it restores that", async () => {
  const page = await open(link({ ...NEARLY_MANGAN, hand: "234m340678p2388s" }, "rules"));
  await find(page, "red fives");
  await choose(page, "Red fives", "None");
  await shows(page.locator(".left-out"), "the red of the fives");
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

test("a saved set against its edited self says what differs, and marks the gaps that exceed the noise", async () => {
  const against = JSON.stringify({ name: "Club", rules: "tenhou" });
  const page = await open(link({ rules: "tenhou", "view.against": against, "view.hands": "200" }, "rules"));
  await box(page, "Name of these rules").fill("Club");
  await press(page, "Simulate");
  await shows(page.locator(".trial"), "The two rule sets are the same");
  await shows(page.locator(".trial"), "No gap exceeds the noise");

  await find(page, "red fives");
  await choose(page, "Red fives", "None");
  await shows(headline(page), "1 changed");
  await press(page, "Simulate");
  await shows(page.getByRole("table").first(), /What differsClub \(edited\)Club \(saved\)Red fivesNone/);
  const marked = await page.locator(".side-by-side .marked th").allTextContents();
  assert.ok(
    marked.some((label) => label.startsWith("Red fives")) && !marked.some((label) => label.startsWith("Drawn")),
    String(marked),
  );
  await assertSound(page);
});

test("a simulation that is started before the last change is painted still runs", async () => {
  const page = await open(link({ rules: "tenhou", "view.hands": "20000" }, "rules"));
  const controls = [
    await page.getByRole("radio", { name: "200", exact: true }).elementHandle(),
    await page.getByRole("button", { name: "Simulate" }).elementHandle(),
  ];
  await page.evaluate(async (elements) => {
    for (const element of elements) await element.click();
  }, controls);
  await page.locator(".side-by-side").first().waitFor();
});

test("where messages to a worker are slow, a simulation still sends it many hands at a time", async () => {
  const beforeLoad = (opening) =>
    opening.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        window.mostHands = Math.max(window.mostHands ?? 0, message.to - message.from || 0);
        setTimeout(() => postMessage.call(this, message), 60);
      };
    });
  const page = await open(link({ rules: "tenhou", "view.hands": "200" }, "rules"), { beforeLoad });
  await press(page, "Simulate");
  await page.locator(".side-by-side").first().waitFor();
  assert.ok((await page.evaluate(() => window.mostHands)) > 1);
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
  const friend = await open(new URL(await addressOf(page)).hash);
  await press(friend, "Simulate");
  await shows(friend.locator(".side-by-side thead"), /Tenhou \+ 1 house rule.*Friday club/);
  const { rules, options } = JSON.parse(FIXTURE.storage[STORAGE_KEY])[0];
  const both = [
    { rules, options: { redFives: 0 } },
    { rules, options },
  ].map((set) => simulateTables({ ...set, hands: 200, seed: 1 }));
  const percent = { style: "percent", minimumFractionDigits: 1 };
  for (const [name, figure, format] of [
    [/^Mean win\b/, "value", { maximumFractionDigits: 0 }],
    ["Mean winning turn", "winningTurn", { maximumFractionDigits: 1 }],
    ["Declares Riichi", "riichi", percent],
    ["Calls a tile", "calls", percent],
  ]) {
    const means = both.map((statistics) => statistics[figure].mean.toLocaleString("en", format));
    await friend.getByRole("row", { name }).waitFor();
    assert.deepEqual(await friend.getByRole("row", { name }).locator("b").allTextContents(), means);
  }
  await friend
    .getByRole("button", { name: /^Show all/ })
    .last()
    .click();
  await shows(friend.getByRole("row", { name: "Red fives" }), /–\d+\.\d%/);
  await assertSound(friend);
});
