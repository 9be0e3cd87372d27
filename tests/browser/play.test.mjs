import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { advise, parse, rulesets, suggest, Table } from "mahjong-rules";
import {
  addressOf,
  assertSound,
  choose,
  DESKTOP,
  fieldsOf,
  headline,
  link,
  payments,
  pickRules,
  press,
  shows,
  usePage,
} from "./page.mjs";
import { momentsOf, momentWhen } from "./play-links.mjs";

const open = usePage();

const FINISHED = JSON.parse(readFileSync(new URL("fixtures/play-links-1.json", import.meta.url), "utf8"));

const deal = (rules, seed, more = {}) => link({ rules, "view.seed": seed, ...more }, "play");
const prompt = (page) => page.locator(".prompt");
const held = (page) => page.getByRole("toolbar", { name: "Your hand" }).getByRole("button");
const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((button) => button.ariaLabel));
const isOver = async (page) => (await page.locator(".prompt strong").count()) > 0;

/** By key, since a test comes back to the button fast enough to make a double tap. */
const openByKey = (page) => page.locator(".console").getByRole("button", { name: "Open in calculator" }).press("Enter");

/** Waits until a step has changed the address and been drawn. */
async function stepped(page, step) {
  const before = await addressOf(page);
  await step();
  await page.waitForFunction((url) => location.href !== url && !document.querySelector(".hinted"), before);
}

async function followHint(page) {
  await page.locator(".console .tools button").first().click();
  await stepped(page, () => page.locator(".hinted").click());
}

/** The hand as it goes when East follows every hint. As on the page, the bots answer first. */
function playedByHints(setup) {
  const table = new Table(setup);
  while (!table.result) {
    const bot = table.legalActions().find(({ seat }) => seat !== "east")?.seat;
    table.play(bot ? suggest(table.view(bot)) : advise(table.view("east")).choices[0].action);
  }
  return table.result;
}

for (const [rules, options] of [
  ["tenhou", {}],
  ["tsukasadori", { colorScheme: "dark" }],
  ["xiamen", { viewport: DESKTOP }],
  ["wuhan", { viewport: DESKTOP, colorScheme: "dark" }],
]) {
  test(`a player who follows the hints wins a hand of ${rules}, and the calculator agrees with the table`, async () => {
    const seed = Array.from({ length: 100 }, (_, index) => index).find(
      (tried) => playedByHints({ rules, seed: tried }).wins[0]?.seat === "east",
    );
    const { changes, wins } = playedByHints({ rules, seed });
    const page = await open(deal(rules, seed), options);
    await assertSound(page);
    while (!(await isOver(page))) await followHint(page);
    await shows(prompt(page), `You win! Your score: +${changes.east.toLocaleString("en")}`);
    await page.getByText("What has happened").click();
    await assertSound(page);
    await press(page.locator(".card").first(), "Open in calculator");
    await shows(headline(page), wins[0].result.changes[wins[0].seat].toLocaleString("en"));
  });
}

test("under every preset the buttons are the legal actions, and the position opens in the calculator", async () => {
  const page = await open(deal("tenhou", 4));
  for (const { id } of rulesets()) {
    await pickRules(page, id);
    await page.waitForFunction((rules) => location.hash.includes(`rules=${rules}&`), id);
    const { actions, position, drawn } = new Table({ rules: id, seed: 4 }).view("east");
    const discards = new Set(
      await namesOf(held(page).and(page.locator('[aria-disabled="false"]'))).then((names) =>
        names.map((name) => name.replace(", just drawn", "")),
      ),
    );
    assert.equal(discards.size + (await page.locator(".action").count()), actions.length, id);
    await openByKey(page);
    await shows(headline(page), /\S/);
    const { hand, win, indicators } = await fieldsOf(page);
    assert.deepEqual(
      [parse(hand).tiles, win, indicators],
      [parse(position.hand).tiles, drawn, position.indicators],
      id,
    );
    await page.goBack();
    await prompt(page).waitFor();
  }
});

test("links of version 1 replay to the same result", async () => {
  for (const { fragment, ending } of FINISHED) await shows(prompt(await open(fragment)), ending);
});

test("a link with a move that the rules have since barred replays whole", async () => {
  for (const { fragment, ending } of JSON.parse(
    readFileSync(new URL("fixtures/corrected-play-links-1.json", import.meta.url), "utf8"),
  )) {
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
  await page
    .getByRole("img", { name: /^Discards/ })
    .first()
    .waitFor();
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
  await stepped(page, () => choose(page, "Your first seat", "West"));
  assert.deepEqual([(await fieldsOf(page))["view.seed"], (await fieldsOf(page))["view.seat"]], ["12", "west"]);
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

const tool = (page, name) => press(page.locator(".console"), name);
const ownMoves = async (page) => (await fieldsOf(page))["view.moves"]?.match(/(^| )e\./g)?.length ?? 0;
const discards = ({ actions }) => actions.filter(({ type }) => type === "discard");

/** Opens a fragment in a page that is already open, and waits until it is drawn. */
const visit = (page, fragment) =>
  page.evaluate(
    (hash) =>
      new Promise((drawn) => {
        addEventListener("hashchange", () => setTimeout(drawn), { once: true });
        location.hash = hash;
      }),
    fragment,
  );

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a double tap makes one move, and leaves a win on the screen", async () => {
  const page = await open(momentsOf("tenhou", 5).at(-2).fragment);
  await page.mouse.dblclick(...(await centreOf(page.getByRole("button", { name: /^Win/ }))));
  await shows(prompt(page), "You win!");
  assert.equal((await fieldsOf(page))["view.seed"], "5");

  await visit(page, deal("tenhou", 5));
  await page.mouse.dblclick(...(await centreOf(held(page).first())));
  assert.equal(await ownMoves(page), 1);
});

test("quick taps on Take back all count, as do quick keys and a later tap in the same place", async () => {
  const page = await open(deal("tenhou", 5));
  const spot = await centreOf(held(page).first());
  await page.mouse.click(...spot);
  await page.waitForTimeout(400);
  await page.mouse.click(...spot);
  assert.equal(await ownMoves(page), 2);
  await page.keyboard.press("Enter");
  assert.equal(await ownMoves(page), 3);
  await page.getByRole("button", { name: "Take back" }).dblclick();
  assert.equal(await ownMoves(page), 1);
});

test("a double tap on a listed change of rule makes it once", async () => {
  const page = await open(
    link({ rules: "tenhou", hand: "234m345678p2399s", win: "4s", flags: "riichi", indicators: "8s" }, "rules"),
  );
  const before = await page.evaluate(() => history.length);
  await page.mouse.dblclick(...(await centreOf(page.getByRole("button", { name: /^Kiriage mangan: Always/ }))));
  await shows(headline(page), "8,000");
  assert.equal((await fieldsOf(page))["options.roundUpMangan"], "always");
  assert.equal(await page.evaluate(() => history.length), before + 1);
});

test("a new hand, wall or seat is undone by Take back and by the browser's Back", async () => {
  const page = await open(momentsOf("tenhou", 5).at(-1).fragment);
  const typeWall = async () => {
    await page.getByLabel("Wall number").fill("6");
    await page.keyboard.press("Enter");
  };
  for (const change of [
    () => tool(page, "Next hand"),
    () => press(page, "New match"),
    typeWall,
    () => choose(page, "Your first seat", "West"),
    () => press(page, "Replay this hand"),
  ]) {
    for (const undo of [() => page.goBack(), () => tool(page, "Take back")]) {
      await shows(prompt(page), "You win!");
      // The same button, tapped again sooner, would make a double tap.
      await page.waitForTimeout(400);
      await stepped(page, change);
      assert.equal(await isOver(page), false);
      await undo();
    }
  }
  await shows(prompt(page), "You win!");
});

test("a look at another preset leaves the hand in play whole, even over a reload", async () => {
  const page = await open(momentsOf("tenhou", 5)[3].fragment);
  const hand = await namesOf(held(page));
  for (const rules of ["wuhan", "tenhou-3p"]) {
    await pickRules(page, rules);
    await shows(prompt(page), "is kept until you make a move");
  }
  await page.reload();
  await pickRules(page, "tenhou");
  await page.locator(".reason").waitFor({ state: "detached" });
  assert.deepEqual(await namesOf(held(page)), hand);
});

test("house rules that refuse the moves made so far leave them in the link, and others play on", async () => {
  const page = await open(momentsOf("tenhou", 5).at(-1).fragment);
  await page.waitForURL(/view\.house=/);
  const fields = await fieldsOf(page);
  await visit(page, link({ ...fields, "options.startingPoints": 0 }, "play"));
  await shows(prompt(page), "is kept until you make a move");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal((await fieldsOf(page))["view.moves"], fields["view.moves"]);
  await visit(page, link({ ...fields, "options.roundUpMangan": "always" }, "play"));
  await shows(prompt(page), "You win! Your score: +12,000");
});

test("a win opens in the calculator as the table scores it, both while it is on offer and after", async () => {
  const page = await open();
  for (const [rules, seed] of [
    ["mahjong-soul-astrology", 19],
    ["tenhou", 31],
    ["tsukasadori", 66],
    ["fuzhou", 15],
  ]) {
    const [offer, end] = momentsOf(rules, seed).slice(-2);
    const paid = Object.fromEntries(
      end.result.wins[0].result.payments.map(({ from, amount }) => [from[0].toUpperCase() + from.slice(1), amount]),
    );
    for (const { fragment } of [offer, end]) {
      await visit(page, fragment);
      await openByKey(page);
      await headline(page).waitFor();
      assert.deepEqual(await payments(page), paid, `${rules} ${seed}`);
    }
  }
});

test("a finished hand shows every seat's final score, and accounts for the riichi sticks", async () => {
  const page = await open(momentsOf("tenhou", 7).at(-1).fragment);
  assert.deepEqual(await page.locator(".plate .score").allTextContents(), ["22,000", "26,000", "25,000", "26,000"]);
  await shows(page.locator(".card"), /Riichi sticks put down: North\s1,000\. Nobody has won them/);
  await visit(page, momentsOf("tenhou", 5).at(-1).fragment);
  await shows(prompt(page), "Your score: +11,700 That is +12,700, less the 1,000");
});

test("a claim that loses says to whom, and why", async () => {
  const page = await open();
  const labels = { win: /^Win/, pung: /^(Pung|Pon)/, chow: /^Chow/ };
  const claim = (type) => stepped(page, () => page.getByRole("button", { name: labels[type] }).first().press("Enter"));
  const cases = [
    ["wuhan", 109, "win", "North claimed the tile too, and takes it by sitting nearer"],
    ["tsukasadori", 94, "pung", "West claimed the tile too"],
    ["wuhan", 9, "chow", "South took the tile: Pung comes before your Chow."],
    ["tenhou", 113, "pung", "West took the tile: Win comes before your Pon."],
  ];
  for (const [rules, seed, type, reason] of cases) {
    const loses = ({ action, events }, next) => action?.type === type && next.events[events.length].seat !== "east";
    await visit(page, momentWhen(rules, seed, loses).fragment);
    await claim(type);
    await shows(prompt(page), reason);
  }
  await visit(page, momentWhen("tenhou", 7, ({ action }) => action?.type === "pung").fragment);
  await claim("pung");
  assert.equal(await page.locator(".reason").count(), 0);
});

test("a tile that cannot be discarded comes with the rule that bars it", async () => {
  const page = await open();
  const cases = [
    ["xiamen", 1, (view) => discards(view).length === 1, "Honours must be followed"],
    ["tenhou", 5, (view) => view.drawn && view.position.flags?.includes("riichi"), "After riichi"],
    [
      "tenhou",
      28,
      (view) => view.called && discards(view).length < new Set(parse(view.position.hand).tiles).size,
      "No swap-calling",
    ],
    [
      "tsukasadori",
      82,
      (view) => Object.values(view.position.others).some(({ flags }) => flags?.includes("fever-riichi")),
      "another player's fever",
    ],
    ["tsukasadori", 66, (view) => view.actions.length === 1 && view.actions[0].type === "win", "do not let you pass"],
    ["mahjong-soul-astrology", 0, (view) => view.actions[0].type === "pick", "Pick one of the face-up tiles"],
    ["fuzhou", 15, (view) => discards(view).length === 0, "Play has not begun"],
  ];
  for (const [rules, seed, when, reason] of cases) {
    await visit(page, momentWhen(rules, seed, ({ view }) => when(view)).fragment);
    await shows(page.locator(".reason"), reason);
  }
  await visit(page, deal("tenhou", 5));
  await page.locator(".reason").waitFor({ state: "detached" });
});

test("the hand and the tools keep their places from the deal to the end", async () => {
  for (const [rules, seed, viewport] of [
    ["tenhou", 7, { width: 320, height: 640 }],
    ["xiamen", 1, { width: 390, height: 844 }],
    ["wuhan", 109, DESKTOP],
  ]) {
    const page = await open("", { viewport });
    const places = new Set();
    for (const { fragment } of momentsOf(rules, seed)) {
      await visit(page, fragment);
      await page.locator(".console").waitFor();
      const boxes = await page
        .locator(".held > :first-child, .console .tools button")
        .evaluateAll((all) =>
          all.map((element) => element.getBoundingClientRect()).map(({ x, y }) => [x, y].map(Math.round)),
        );
      places.add(boxes.join(" "));
    }
    assert.equal(places.size, 1, `${rules}: ${[...places].join("\n")}`);
  }
});
