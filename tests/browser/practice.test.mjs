import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";
import { assertSound, choose, fieldsOf, headline, link, payments, pickRules, press, shows, usePage } from "./page.mjs";
import { momentsOf } from "./play-links.mjs";

const open = usePage();

const { advise, discardQuestion, scoringQuestion, tileName } = await importSource(
  "api/index",
  "tiles/describe",
  "app/play/practice/discard-question",
  "app/play/practice/scoring-question",
);

const quiz = (name, rules, question, more = {}) =>
  link({ rules, "view.quiz": name, "view.question": question, ...more }, "play");
const boxes = (page) => page.locator(".scoring-quiz input");
const byKey = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

async function answer(page, amounts) {
  for (const [index, amount] of amounts.entries()) await boxes(page).nth(index).fill(String(amount));
  await page.keyboard.press("Enter");
}

const amountsOf = (rules, number) => scoringQuestion(rules, number).shares.map(({ amount }) => amount);

test("a right score is counted, a wrong one shows the working, and the tally outlasts a reload", async () => {
  const page = await open(quiz("scoring", "tenhou", 1));
  await press(page, "Check");
  await shows(page.locator(".judgement"), "Type a whole number in each box");
  await assertSound(page);
  await answer(page, amountsOf({ rules: "tenhou" }, 1));
  await shows(page.locator(".judgement"), "Right!");
  assert.equal(await page.locator(".payments").isVisible(), false);

  await byKey(page, "Next question");
  await shows(page.locator(".judgement"), "Give all that");
  const amounts = amountsOf({ rules: "tenhou" }, Number((await fieldsOf(page))["view.question"]));
  await answer(page, amounts.with(0, amounts[0] + 100));
  await shows(page.locator(".judgement"), "Not quite");
  assert.deepEqual(new Set(Object.values(await payments(page))), new Set(amounts));
  await assertSound(page);
  await page.reload();
  await shows(page.locator(".tally"), "1 of 2 right");
});

test("a scoring question follows the house rules, shows the opponents that count, and opens in the calculator", async () => {
  const rules = { rules: "wuhan", options: { cap: 100 } };
  const page = await open(quiz("scoring", "wuhan", 1, { "options.cap": 100 }), { colorScheme: "dark" });
  const { input, result } = scoringQuestion(rules, 1);
  await boxes(page).first().waitFor();
  for (const [seat, { melds }] of Object.entries(input.others))
    if (melds) await shows(page.locator(".hand-summary .slot:has(.tiles)"), new RegExp(seat, "i"));
  await press(page, "Show the answer");
  await shows(page.locator(".tally"), "0 of 1 right");
  await assertSound(page);
  await byKey(page, "Open in calculator");
  await shows(headline(page), result.points.toLocaleString("en"));
});

test("a discard is judged by the advice, once", async () => {
  const { choices } = advise(discardQuestion({ rules: "tenhou" }, 2).view);
  const tap = (page, { action }) =>
    page
      .locator(".held")
      .getByRole("button", { name: tileName(action.tiles, "en") })
      .first()
      .press("Enter");
  const page = await open(quiz("discards", "tenhou", 2));
  await tap(page, choices.at(-1));
  await shows(page.locator(".prompt"), /That costs [\d,]+\. Best: /);
  await shows(page.locator(".discards li").last(), "You chose");
  await tap(page, choices[0]);
  await shows(page.locator(".tally"), "0 of 1 right");
  await assertSound(page);

  await page.reload();
  await shows(page.locator(".prompt"), "That costs");
  await shows(page.locator(".tally"), "0 of 1 right");

  const second = await open(quiz("discards", "tenhou", 2));
  await tap(second, choices[0]);
  await shows(second.locator(".prompt"), "The best tile!");
  await shows(second.locator(".tally"), "1 of 1 right");
  await pickRules(page, "xiamen");
  await shows(page.locator(".prompt"), "What would you discard?");
});

test("the quizzes load when first opened, and the match waits meanwhile", async () => {
  const page = await open(momentsOf("tenhou", 5)[3].fragment);
  await page.waitForURL(/view\.house=/);
  const before = await fieldsOf(page);
  const script = page.waitForRequest(/chunk-.*\.js/);
  await choose(page, "Play or practise", "Scoring quiz");
  await script;
  await boxes(page).first().waitFor();
  await choose(page, "Play or practise", "Against bots");
  await page.locator(".held").waitFor();
  assert.deepEqual(await fieldsOf(page), before);
});
