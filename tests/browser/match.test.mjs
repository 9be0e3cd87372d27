// Play as a whole match, its table, and the review of a hand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { advise, parse, Table } from "mahjong-rules";
import { assertSound, choose, fieldsOf, link, shows, usePage } from "./page.mjs";
import { momentsOf, moveOf } from "./play-links.mjs";

const open = usePage();

const PHONE = { viewport: { width: 390, height: 844 } };
const MATCHES = JSON.parse(readFileSync(new URL("fixtures/match-links-1.json", import.meta.url), "utf8"));

const byKey = (scope, name) => scope.getByRole("button", { name, exact: true }).first().press("Enter");
const ranks = (page) => page.locator(".ranks tbody tr").allInnerTexts();

/** Passes, or throws the last tile that may go, until the hand ends. */
async function playIdly(page) {
  await page.locator(".held").waitFor();
  await page.evaluate(async () => {
    while (!document.querySelector(".prompt strong")) {
      [...document.querySelectorAll('.action, .held [aria-disabled="false"]')].at(-1).click();
      await new Promise((drawn) => setTimeout(drawn));
    }
  });
}

test("a hand leads on to the next, through a reload, to the final results", async () => {
  const page = await open(`${momentsOf("tenhou", 5).at(-1).fragment}&view.hands=2`, PHONE);
  await shows(page.locator(".standings"), /After 1 hand.*1\. You36,700/);
  await byKey(page, "Next hand");
  await shows(page.locator(".shared"), /East 1.*Honba 1/);
  await page.reload();
  await shows(page.locator(".place.own"), "36,700");
  await byKey(page, "Take back");
  await shows(page.locator(".prompt"), "You win!");
  await byKey(page, "Next hand");
  await shows(page.locator(".shared"), "Honba 1");
  await playIdly(page);
  await shows(page.locator(".prompt"), "The match is over");
  await shows(page.locator(".standings"), "Final results");
  await page.getByText("Hand by hand").click();
  await shows(page.locator(".hands tbody tr").first(), "East 1+11,700");
  await assertSound(page);

  await choose(page, "Length", "By the rules");
  await shows(page.locator(".standings"), "After 2 hands");
  await byKey(page.locator(".deal"), "New match");
  await page.locator(".standings").waitFor({ state: "detached" });
  assert.equal((await fieldsOf(page))["view.hand1"], undefined);
});

test("links to matches of version 1 replay to the same standings", async () => {
  for (const { fragment, standings } of MATCHES) {
    const page = await open(fragment);
    await shows(page.locator(".standings"), "Final results");
    assert.deepEqual(await ranks(page), standings);
  }
});

test("each player's tiles, melds and river lie on their side of the table, and none covers another", async () => {
  for (const [rules, seed] of [
    ["tenhou", 7],
    ["tsukasadori", 82],
    ["wuhan", 109],
  ]) {
    const { fragment, view } = momentsOf(rules, seed).at(-2);
    const page = await open(fragment, PHONE);
    const right = page.locator(".place.right");
    await right.getByRole("img", { name: `${view.handSizes.south} concealed tiles` }).waitFor();
    const thrown = parse(view.position.others.south.discards).tiles.length + Number(view.offered?.from === "south");
    assert.equal(await right.locator(".river .tile").count(), thrown);
    const square = await page.locator(".square").boundingBox();
    assert.ok((await right.locator(".river").boundingBox()).x > square.x + square.width * 0.6);
    const boxes = await page
      .locator(".square :is(.tile-group, .plate > :not(.spoken))")
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    assert.deepEqual(
      boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other))),
      [],
      rules,
    );
  }
});

test("after a hand the costliest choice comes first, and can be played again", async () => {
  const page = await open(link({ rules: "tenhou", "view.seed": 5 }, "play"), PHONE);
  await playIdly(page);
  const moves = (await fieldsOf(page))["view.moves"].split(" ");
  const table = new Table({ rules: "tenhou", seed: 5 });
  const losses = moves.map((move) => {
    const action = table.legalActions().find((legal) => moveOf(legal) === move);
    const choices = action.seat === "east" ? advise(table.view("east")).choices : [];
    table.play(action);
    const chosen = choices.find((choice) => moveOf(choice.action) === move);
    return chosen ? choices[0].value - chosen.value : 0;
  });
  const worst = Math.max(...losses);
  await shows(
    page.locator(".review li").first(),
    new RegExp(`cost (about )?${Math.round(worst).toLocaleString("en")}`),
  );
  await assertSound(page);
  await byKey(page, "Play on from here");
  await page.locator(".review").waitFor({ state: "detached" });
  assert.deepEqual((await fieldsOf(page))["view.moves"]?.split(" ") ?? [], moves.slice(0, losses.indexOf(worst)));
});
