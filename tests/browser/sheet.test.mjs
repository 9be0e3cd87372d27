import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Match } from "../../dist/index.js";
import { addressOf, assertSound, choose, DESKTOP, fieldsOf, link, press, shows, tap, usePage } from "./page.mjs";

const open = usePage();

const NAMES = ["Aiko", "Ben", "Chen", "Dara"];
const AT_THE_TABLE = { viewport: { width: 390, height: 780 } };

async function start(rules, { names = NAMES, hands, fields, ...options } = {}) {
  const page = await open(link({ rules, ...fields }, "sheet"), { ...AT_THE_TABLE, ...options });
  await page.locator(".names").waitFor();
  for (const [at, box] of (await page.locator(".names input").all()).entries()) await box.fill(names[at]);
  if (hands) {
    await page.getByText("Length").click();
    await page.getByRole("textbox", { name: "Most hands" }).fill(String(hands));
  }
  await press(page, "Start the game");
  await page.locator(".players").waitFor();
  return page;
}

const player = (page, name) => page.locator(".player", { hasText: name });
const value = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}:`) });
const entries = (page) => page.locator(".ledger tbody button");
const toggle = (page, group, name) => press(page.getByRole("group", { name: group }), name);
const numbers = (texts) => texts.map((text) => Number(text.replace("−", "-").replaceAll(",", "")));

async function submit(page, label = "Record") {
  await press(page, label);
  await page.locator(".record-bar").waitFor({ state: "detached" });
}

/** The four taps of a usual win. Nobody deals in to a self-draw. */
async function win(page, winner, loser, worth) {
  await player(page, winner).click();
  const sources = page.getByRole("radiogroup", { name: "Who dealt in?" });
  await (loser ? sources.getByRole("radio", { name: loser }) : sources.getByRole("radio").first()).check();
  await value(page, worth).click();
  await submit(page);
}

async function assertScores(page, expected) {
  const points = page.locator(".player .points");
  for (const [at, score] of expected.entries())
    await shows(points.nth(at), new RegExp(`^${score.toLocaleString("en").replace("-", "−")}$`));
}

const TABLE_FAN = { fan: { east: 2, south: 2, west: 2, north: 2 } };

/** For each game, a cell that is tapped by mistake and the right one, each with the count that it stands for. */
const GAMES = {
  tenhou: { wrong: "1 han 30 fu", right: ["3 han 40 fu", { han: 3, fu: 40 }] },
  xiamen: { hands: 6, wrong: "Water 2", right: ["Water 5", { water: 5 }] },
  wuhan: { wrong: "Big hands 0", right: ["Big hands 1", { bigHands: 1, ...TABLE_FAN }] },
  tsukasadori: { hands: 6, wrong: "Points 4", right: ["Points 12", { points: 12 }] },
};

for (const [rules, { hands, wrong, right }] of Object.entries(GAMES)) {
  test(`a whole game of ${rules} is kept on a phone, with a mistake corrected and a reload on the way`, async () => {
    const page = await start(rules, { hands });
    const match = new Match({ rules, hands });
    const [cell, count] = right;
    for (let hand = 0; !match.over; hand++) {
      const { seats } = match.state;
      const [seat, from] = hand % 3 === 2 ? ["west", undefined] : ["south", hand % 3 ? "east" : "west"];
      await win(page, NAMES[seats[seat]], NAMES[seats[from]], hand === 0 ? wrong : cell);
      match.record({ ending: "win", wins: [{ seat, by: from ? "ron" : "tsumo", from, ...count }] });
      if (hand === 1) {
        await entries(page).first().click();
        await value(page, cell).click();
        await assertSound(page);
        await submit(page, "Correct");
      }
      if (hand === 2) await page.reload();
      if (hand > 0) await assertScores(page, match.state.scores);
    }
    const places = page.locator(".results tbody tr");
    await shows(page.locator(".results h2"), "Final results");
    assert.deepEqual(
      await places.locator("th").allInnerTexts(),
      match.standings().map(({ rank, player }) => `${rank}. ${NAMES[player]}`),
    );
    assert.deepEqual(
      numbers(await places.locator("td:last-child").allInnerTexts()),
      match.standings().map(({ result }) => result),
    );
    await assertSound(page);
  });
}

test("riichi, a draw, two winners, a false win and an adjustment", async () => {
  const page = await start("ema");
  await choose(page, "What happened", "Exhaustive draw");
  await toggle(page, "Riichi", "Aiko");
  await submit(page);
  await assertScores(page, [32000, 29000, 29000, 29000]);
  await shows(page.locator(".table-state header"), /East 1, 1 honba.*1 deposit/);

  await player(page, "Ben").click();
  await choose(page, "Who dealt in?", "Aiko");
  await toggle(page, "Who else won on that tile?", "Dara");
  await value(page.getByRole("group", { name: "Dara's hand" }), "Mangan").click();
  await submit(page);
  await assertScores(page, [22400, 31300, 29000, 37300]);

  await choose(page, "What happened", "Chombo");
  await choose(page, "Who?", "Chen");
  await submit(page);
  await shows(page.locator(".results"), "A penalty of 20,000");

  await choose(page, "What happened", "Adjustment");
  await choose(page, "Does Ben gain or lose?", "Loses");
  await page.getByRole("textbox", { name: "Ben" }).fill("300");
  await page.getByLabel("Note").fill("<b>late</b>");
  await assertSound(page);
  await submit(page);
  await assertScores(page, [22400, 31000, 29000, 37300]);
  await shows(entries(page).last(), "<b>late</b>");
});

test("only what the rules allow is offered", async () => {
  const kinds = (page) => page.getByRole("radiogroup", { name: "What happened" }).getByRole("radio").count();
  const [plain, club] = [await start("mcr"), await start("tenhou", { fields: { "options.wareme": true } })];
  assert.deepEqual([await kinds(plain), await kinds(club)], [4, 6]);
  assert.equal(
    await plain
      .getByText(/Riichi|Wareme/)
      .and(plain.locator(".outcome *"))
      .count(),
    0,
  );
  await choose(club, "Wareme", "Chen");
  await win(club, "Ben", "Chen", "2 han 30 fu");
  await assertScores(club, [25000, 29000, 21000, 25000]);
});

test("a hand goes to the calculator in its situation, and comes back", async () => {
  const page = await start("tenhou");
  await toggle(page, "Riichi", "Chen");
  await player(page, "Chen").click();
  await choose(page, "Who dealt in?", "Dara");
  await press(page, "Enter the tiles");
  await shows(page.locator(".errand"), "Chen, East 1");
  const { seat, from, flags } = await fieldsOf(page);
  assert.deepEqual([seat, from, flags], ["west", "north", "riichi"]);
  assert.equal(await page.getByRole("button", { name: "Use this hand" }).getAttribute("aria-disabled"), "true");
  await tap(page, "234567m234p2267s8s");
  await press(page, "Use this hand");
  await shows(page.locator(".record-bar"), "Chen from Dara: 3 han 30 fu 3900");
  await submit(page);
  await assertScores(page, [25000, 25000, 28900, 21100]);
  await page.getByRole("link", { name: "Hand" }).click();
  await page.locator(".picker").waitFor();
  assert.equal(await page.locator(".errand").count(), 0);
});

test("what is tapped for a hand survives a reload, and is gone once it is recorded", async () => {
  const page = await start("tenhou");
  await toggle(page, "Riichi", "Chen");
  await page.reload();
  await player(page, "Ben").click();
  await choose(page, "Who dealt in?", "Dara");
  await value(page, "Mangan").click();
  await page.reload();
  await submit(page);
  await assertScores(page, [25000, 34000, 24000, 17000]);
  await press(page, "Undo");
  await page.reload();
  await win(page, "Ben", "Dara", "Mangan");
  await assertScores(page, [25000, 33000, 25000, 17000]);
});

test("undo and redo, after a reload too; an entry can be removed, and a game ended early", async () => {
  const page = await start("tenhou");
  await win(page, "Ben", "Aiko", "1 han 30 fu");
  await win(page, "Dara", "Chen", "2 han 30 fu");
  await page.reload();
  await press(page, "Undo");
  await assertScores(page, [24000, 26000, 25000, 25000]);
  await press(page, "Redo");
  await entries(page).first().click();
  await submit(page, "Remove this entry");
  await assertScores(page, [25000, 25000, 23000, 27000]);
  await page.getByText("Rename, end or delete").click();
  await press(page, "End the game now");
  await shows(page.locator(".results h2"), "Final results");

  await press(page, "Next game");
  await press(page, "Move everyone one seat");
  await press(page, "Start the game");
  await shows(page.locator(".player.deals"), "Ben");
  await win(page, "Dara", "Ben", "Mangan");
  await shows(page.locator(".totals tbody tr").first(), /Dara.*\+37 · \+43.*\+80/);
});

test("a second tab follows the first, and neither loses the other's entries", async () => {
  const page = await start("tenhou");
  const second = await page.context().newPage();
  await second.goto(await addressOf(page));
  await second.locator(".players").waitFor();
  await win(page, "Ben", "Aiko", "1 han 30 fu");
  await assertScores(second, [24000, 26000, 25000, 25000]);
  await win(second, "Dara", "Chen", "2 han 30 fu");
  await assertScores(page, [24000, 26000, 23000, 27000]);
  await page.goto((await addressOf(page)).split("#")[0] + link({ rules: "wuhan" }, "sheet"));
  await assertScores(page, [24000, 26000, 23000, 27000]);
  await shows(page.locator(".notice"), "keeps its rules, Tenhou");
  await press(page, "New game…");
  await press(page, "Start the game");
  await shows(page.locator(".table-state header"), "Wuhan");
});

test("a link shows the sheet elsewhere, and a change there makes a copy", async () => {
  const page = await start("tenhou", { names: ["<i>Aiko</i>", ...NAMES.slice(1)] });
  await win(page, "Ben", "Chen", "Mangan");
  const friend = await open(new URL(await addressOf(page)).hash, { viewport: DESKTOP });
  await shows(friend.locator(".notice"), "came by a link");
  await shows(friend.locator(".player .name"), "<i>Aiko</i>");
  await assertSound(friend);
  await win(friend, "Dara", "Ben", "Mangan");
  await page.goto(await addressOf(friend));
  await assertScores(page, [25000, 25000, 17000, 33000]);
  await page.getByLabel("Other sheets in this browser").selectOption({ index: 1 });
  await assertScores(page, [25000, 33000, 17000, 25000]);

  await friend.goto((await addressOf(friend)).slice(0, -30));
  await shows(friend.locator(".notice"), "damaged");
});

test("when storage fills up the page says so, and the address keeps every entry", async () => {
  const page = await start("tenhou");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await win(page, "Ben", "Aiko", "Mangan");
  await shows(page.locator(".notice"), "storage is full or blocked");
  await page.reload();
  await assertScores(page, [17000, 33000, 25000, 25000]);
});

test("a stored sheet that cannot be read is left untouched", async () => {
  const [key, text] = ["mahjong-rules/1/sheet/7", '{"version":2}'];
  const beforeLoad = (page) => page.addInitScript(([key, text]) => (localStorage[key] ??= text), [key, text]);
  const page = await start("tenhou", { beforeLoad });
  await shows(page.locator(".evening-tools"), "1 stored sheet cannot be read");
  await press(page, "Delete the sheet");
  await press(page, "Delete");
  await page.locator(".new-game").waitFor();
  const left = await page.evaluate(() => Object.entries(localStorage).filter(([name]) => name.includes("1/sheet/")));
  assert.deepEqual(left, [[key, text]]);
});

test("a sheet is kept offline, and exported", async () => {
  const page = await open("", { ...AT_THE_TABLE, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Scores" }).click();
  await press(page, "Start the game");
  await win(page, "Player 2", "Player 1", "Mangan");
  await page.reload();
  await assertScores(page, [17000, 33000, 25000, 25000]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export CSV")]);
  assert.match(download.suggestedFilename(), /^mahjong-\d{4}-\d\d-\d\d\.csv$/);
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /1,Tenhou,East 1,Player 2 from Player 1: Mangan 8000,-8000,8000,0,0/,
  );
});
