import assert from "node:assert/strict";
import { test } from "node:test";
import { advise } from "mahjong-rules";
import { assertSound, fieldsOf, headline, link, pickRules, press, shows, tap, usePage } from "./page.mjs";
import { momentsOf, momentWhen } from "./play-links.mjs";

const open = usePage();

const WAITING = { rules: "tenhou", hand: "234m345678p2399s" };
const DRAWN = { rules: "tenhou", hand: "234m345678p2399s7z" };

const percent = (share) => share.toLocaleString("en", { style: "percent", minimumFractionDigits: 1 });
const settled = (page) => page.locator('.chances[aria-busy="false"]').waitFor();
const rows = (page) => page.locator(".discards li");
const figures = async (scope, name) =>
  (await scope.locator(`.figure.${name}`).allTextContents()).map((text) => text.split(" ").at(-1));

/** Holds back workers' tasks while `window.holding` is set, until `window.release()`. */
const withHeldWorkers = {
  beforeLoad: (page) =>
    page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (message) {
        if (window.holding) held.push(() => postMessage.call(this, message));
        else postMessage.call(this, message);
      };
      window.release = () => held.splice(0).forEach((send) => send());
    }),
};

test("discards are ranked with the engine's figures, riichi beside the plain discard, and a tap plays one", async () => {
  const page = await open(link(DRAWN));
  await settled(page);
  const ways = advise(DRAWN).choices.filter(({ action }) => action.tiles === "7z");
  await shows(rows(page).first(), /Ready 8 tiles.*Riichi.*Discard/);
  assert.deepEqual(
    await figures(rows(page).first(), "win"),
    ways.map(({ win }) => percent(win)),
  );
  assert.deepEqual(
    await figures(rows(page).first(), "points"),
    ways.map(({ points }) => Math.round(points).toLocaleString("en")),
  );
  assert.equal(await rows(page).first().locator(".counted .tile").count(), 2);
  assert.equal(await page.locator(".danger, .estimated").count(), 0);
  await shows(headline(page), `Ready · ${percent(ways[0].win)} to win`);
  await assertSound(page);
  await press(page, "Discard Red");
  await page.locator(".prospects").waitFor();
  assert.equal((await fieldsOf(page)).discards, "7z");
});

test("a waiting hand's chance is the exact one for the draws chosen, and is plotted by draw", async () => {
  const page = await open(link({ ...WAITING, flags: "riichi" }));
  // Eight winning tiles among 123 unseen.
  const exact = (draws) =>
    1 -
    Array.from({ length: draws }, (_, draw) => (115 - draw) / (123 - draw)).reduce((product, miss) => product * miss);
  await shows(page.locator(".prospects"), percent(exact(12)));
  assert.equal(await page.locator(".chart circle").count(), 12);
  await page.getByRole("textbox", { name: "Draws to come" }).fill("3");
  await shows(page.locator(".prospects"), percent(exact(3)));
  await shows(page.locator(".basis"), "for 3 draws");
  await assertSound(page);
  await press(page, "Reset");
  await shows(page.locator(".basis"), "for 12 draws");
});

test("a furiten wait and a wait with no yaku are warned of, and a far hand is said to be estimated", async () => {
  for (const [fields, selector, text] of [
    [{ ...DRAWN, discards: "1s" }, ".warning", "Furiten"],
    [{ rules: "tenhou", hand: "345678p2399s7z (123m)" }, ".warning", "No yaku"],
    [{ rules: "tenhou", hand: "147m258p369s12345z" }, ".estimated", "These are estimates"],
  ]) {
    await shows((await open(link(fields))).locator(selector), text);
  }
});

test("a riichi left on is named as the reason why one tile alone is listed", async () => {
  const page = await open(link({ ...DRAWN, flags: "riichi" }));
  await shows(page.locator(".chances .notice"), "With Riichi on");
  assert.equal(await rows(page).count(), 1);
});

test("an earlier ranking cannot be used or heard while the next is worked out, and quick taps end on the last", async () => {
  const page = await open(link(DRAWN), withHeldWorkers);
  await settled(page);
  await page.evaluate(() => (window.holding = true));
  await tap(page, "1z2z5s");
  await page.locator('.chances[aria-busy="true"] > [inert] .discards').waitFor();
  assert.equal(await headline(page).locator(".best-choice[inert]").count(), 1);
  await page.evaluate(() => {
    window.holding = false;
    window.release();
  });
  await settled(page);
  const [best] = advise({ ...DRAWN, hand: `${WAITING.hand}5s` }).choices;
  assert.equal((await figures(rows(page).first(), "win"))[0], percent(best.win));
  assert.equal(await page.locator("[inert]").count(), 0);
});

test("advice comes where workers are forbidden", async () => {
  const page = await open(link(DRAWN), { beforeLoad: (page) => page.addInitScript(() => delete window.Worker) });
  await shows(headline(page), "to win");
});

test("an opponent's riichi and discards are entered by taps, give each tile's danger, and outlast a reload", async () => {
  const page = await open(link(DRAWN));
  await press(page, "Opponents");
  await press(page.getByRole("group", { name: "West" }), "Riichi");
  await press(page, "Add to: West: Discards");
  await tap(page, "1z9s");
  await press(page, "Done");
  await page.waitForURL(/others\.west\.discards=1z9s/);
  await page.reload();
  await settled(page);
  await page.getByRole("button", { name: /^Show all/ }).click();
  const { choices } = advise({ ...DRAWN, others: { west: { discards: "1z9s", flags: ["riichi"] } } });
  const { danger } = choices.find(({ action }) => action.tiles === "5p");
  const row = (name) => rows(page).filter({ has: page.getByRole("button", { name }) });
  assert.ok(danger > 0);
  assert.deepEqual(await figures(row("Discard 5 circles"), "danger"), [percent(danger)]);
  assert.equal(await page.locator(".left-out").count(), 0);
  await assertSound(page);

  await pickRules(page, "wuhan");
  await shows(page.locator(".left-out"), "Opponents: Riichi");
  assert.equal(await page.getByRole("toolbar", { name: "West: Discards" }).locator(".tile").count(), 2);
});

async function hintAt({ fragment }) {
  const page = await open(fragment);
  await press(page, "Hint");
  await page.locator(".hinted").waitFor();
  return page;
}

test("a hint marks the advised tile, and gives its figures", async () => {
  const moment = momentsOf("tenhou", 5)[3];
  const page = await hintAt(moment);
  const [{ action, win }] = advise(moment.view).choices;
  await shows(page.locator(".why"), percent(win));
  await assertSound(page);
  await page.locator(".hinted").click();
  await page.locator(".why").waitFor({ state: "detached" });
  const moves = (await fieldsOf(page))["view.moves"].split(" ");
  assert.equal(
    moves.findLast((move) => move.startsWith("e.")),
    action.type === "discard" ? `e.${action.tiles}` : `e.${action.type}.${action.tiles}`,
  );
});

test("a hint says whose riichi it folds against, and weighs a call against a pass", async () => {
  const folds = ({ view }) => {
    if (!view.drawn || !view.position.others.west?.flags?.includes("riichi")) return false;
    const [best, ...rest] = advise(view).choices;
    const isRicher = ({ points }) => points > 1.1 * best.points;
    return rest.some(isRicher) && rest.filter(isRicher).every(({ danger }) => danger > best.danger + 0.01);
  };
  await shows((await hintAt(momentWhen("tenhou", 113, folds))).locator(".why"), /safe.* against West's Riichi/);
  const offer = momentWhen("tenhou", 7, ({ action }) => action?.type === "pung");
  await shows((await hintAt(offer)).locator(".why"), /(raises|would lower) the .* from .* to /);
});
