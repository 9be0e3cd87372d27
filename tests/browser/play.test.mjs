import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, rulesets, suggest, Table } from "mahjong-rules";
import { assertSound, choose, DESKTOP, fieldsOf, headline, link, pickRules, press, shows, usePage } from "./page.mjs";

const open = usePage();

const FINISHED = JSON.parse(readFileSync(new URL("fixtures/play-links-1.json", import.meta.url), "utf8"));

const deal = (rules, seed, more = {}) => link({ rules, "view.seed": seed, ...more }, "play");
const prompt = (page) => page.locator(".prompt");
const held = (page) => page.getByRole("toolbar", { name: "Your hand" }).getByRole("button");
const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((button) => button.ariaLabel));
const isOver = async (page) => (await page.locator(".prompt strong").count()) > 0;

/** Waits until a step has changed the address and been drawn. */
async function stepped(page, step) {
  const before = page.url();
  await step();
  await page.waitForFunction((url) => location.href !== url && !document.querySelector(".hinted"), before);
}

async function followHint(page) {
  await page.locator(".console .tools button").first().click();
  await stepped(page, () => page.locator(".hinted").click());
}

/** The hand as the bots would play it from every seat. */
function playedByBots(setup) {
  const table = new Table(setup);
  while (!table.result) table.play(suggest(table.view(table.legalActions()[0].seat)));
  return table.result;
}

for (const [rules, options] of [["tenhou", {}], ["tsukasadori", { colorScheme: "dark" }], ["xiamen", { viewport: DESKTOP }], ["wuhan", { viewport: DESKTOP, colorScheme: "dark" }]]) {
  test(`a player who follows the hints wins a hand of ${rules}, and the calculator agrees with the table`, async () => {
    const seed = Array.from({ length: 100 }, (_, index) => index).find((tried) => playedByBots({ rules, seed: tried }).wins[0]?.seat === "east");
    const { changes, wins } = playedByBots({ rules, seed });
    const page = await open(deal(rules, seed), options);
    await assertSound(page);
    while (!(await isOver(page))) await followHint(page);
    await shows(prompt(page), `You win! Your score: +${changes.east.toLocaleString("en")}`);
    await page.getByText("What has happened").click();
    await assertSound(page);
    await press(page.locator(".card").first(), "Open in calculator");
    await shows(headline(page), wins[0].result.points.toLocaleString("en"));
  });
}

test("under every preset the buttons are the legal actions, and the position opens in the calculator", async () => {
  const page = await open(deal("tenhou", 4));
  for (const { id } of rulesets()) {
    await pickRules(page, id);
    await page.waitForFunction((rules) => location.hash.includes(`view.under=${rules}`), id);
    const { actions, position, drawn } = new Table({ rules: id, seed: 4 }).view("east");
    const discards = new Set(await namesOf(held(page).and(page.locator('[aria-disabled="false"]'))).then((names) => names.map((name) => name.replace(", just drawn", ""))));
    assert.equal(discards.size + (await page.locator(".action").count()), actions.length, id);
    await press(page, "Open in calculator");
    await shows(headline(page), /\S/);
    const { hand, win, indicators } = fieldsOf(page);
    assert.deepEqual([parse(hand).tiles, win, indicators], [parse(position.hand).tiles, drawn, position.indicators], id);
    await page.goBack();
    await prompt(page).waitFor();
  }
});

test("links of version 1 replay to the same result", async () => {
  for (const { fragment, ending } of FINISHED) await shows(prompt(await open(fragment)), ending);
});

test("a link with a move that the rules have since barred replays whole", async () => {
  for (const { fragment, ending } of JSON.parse(readFileSync(new URL("fixtures/corrected-play-links-1.json", import.meta.url), "utf8"))) {
    const page = await open(fragment);
    await shows(prompt(page), ending);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("the hand of a player who has dealt in opens without the tile that they threw", async () => {
  const page = await open(FINISHED[0].fragment.replace("view.seat=south", "view.seat=east"));
  await shows(prompt(page), "South wins");
  await press(page.locator(".console"), "Open in calculator");
  await shows(headline(page), "Ready");
});

test("a move is taken back by its button or the browser's, and the hand outlasts a visit to another view", async () => {
  const page = await open(deal("tenhou", 7));
  const dealt = await namesOf(held(page));
  await followHint(page);
  const moved = await namesOf(held(page));
  assert.notDeepEqual(moved, dealt);
  await stepped(page, () => press(page, "Take back"));
  assert.deepEqual(await namesOf(held(page)), dealt);
  await page.goBack();
  await page.getByRole("img", { name: /^Discards/ }).first().waitFor();
  await page.getByRole("link", { name: "Compare" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await prompt(page).waitFor();
  assert.deepEqual(await namesOf(held(page)), moved);
});

test("the keyboard plays, and the others' moves are shown one by one and then spoken", async () => {
  const page = await open(deal("tenhou", 7), { reducedMotion: "no-preference" });
  await held(page).first().focus();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await shows(prompt(page), "The others are playing");
  await shows(prompt(page), /(South|West|North): Discard .*(Your turn|Do you want it)/);
  assert.ok(await page.locator(".console").evaluate((console) => console.matches(":focus-within")));
});

test("the wall and the seat can be chosen, and a page with neither writes them into its link", async () => {
  const page = await open(link({ rules: "quanzhou" }, "play"));
  await page.waitForURL(/view\.seed=\d+/);
  await page.getByLabel("Wall number").fill("１２");
  await stepped(page, () => page.keyboard.press("Enter"));
  await stepped(page, () => choose(page, "Your seat", "West"));
  assert.deepEqual([fieldsOf(page)["view.seed"], fieldsOf(page)["view.seat"]], ["12", "west"]);
  await shows(page.locator(".place.own"), "You · West");
});

test("a damaged link says so, and plays on from its last good move", async () => {
  for (const fragment of [FINISHED[0].fragment.replace(/(\+[^+]+){20}$/, "+e.9z"), deal("wuhan", "seven")]) {
    const page = await open(fragment);
    await shows(page.getByRole("alert"), "cannot be played");
    await followHint(page);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});
