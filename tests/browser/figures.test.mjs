// Whatever a writer gives is drawn or refused, and a figure shows all that its result depends on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise } from "mahjong-rules";
import { groupSizes, hands, openArticle, seenText, setAttributes, spoken, WINNER } from "../support/article.mjs";

const HOSTS = "body > mahjong-hand, body > [data-mahjong]";
const textsOf = async (page) => Promise.all((await page.locator(HOSTS).all()).map(seenText));

/** Opens each piece of markup, and holds what is seen of it to its pattern. */
async function assertSeen(context, patterns) {
  const markup = Object.keys(patterns).map((each) => (each.startsWith("<") ? each : hands(each)));
  const { page, complaints } = await openArticle(context, markup.join(""));
  await page.evaluate(() => window.MahjongRules.mount());
  const texts = await textsOf(page);
  Object.entries(patterns).forEach(([each, pattern], index) => assert.match(texts[index], pattern, each));
  assert.deepEqual(complaints, []);
  return page;
}

const SCORED = `${WINNER} show="score"`;

test("an attribute that is not ours is refused by name, with the nearest right one", (context) =>
  assertSeen(context, {
    [`${SCORED} dora-indicators="1m"`]: /"dora-indicators". Did you mean "indicators"/,
    [`${SCORED} indicaters="1m"`]: /"indicaters". Did you mean "indicators"/,
    [`${SCORED} ruleset="ema"`]: /"ruleset". Did you mean "rules"/,
    [`${SCORED} riichi="true"`]: /"riichi". Did you mean flags="riichi"/,
    [`${SCORED} tsumo`]: /"tsumo". Did you mean by="tsumo"/,
    [`${SCORED} data-by="tsumo"`]: /"data-by". Did you mean "by"/,
    [`${SCORED} east-river="1m"`]: /Did you mean "east-discards"/,
    [`${SCORED} east-riichi="3"`]: /Did you mean "riichi-at"/,
    [`${SCORED} colour="red"`]: /no attribute "colour"/,
    'hnad="1m"': /Did you mean "hand"/,
    '<span data-mahjong="1m" data-hilight="1m"></span>': /Did you mean "highlight"/,
    '<span data-mahjong="1m" data-tsumo></span>': /Did you mean data-by="tsumo"/,
    '<span data-mahjong="1m" show="score"></span>': /Did you mean "data-show"/,
    [`${SCORED} lang="ja" ruleset="ema"`]: /属性「ruleset」はありません/,
  }));

test("the attributes of HTML, of frameworks and of the host are left alone", (context) =>
  assertSeen(context, {
    'hand="1m" id="a" class="b" style="margin:0" title="c" tabindex="0" dir="ltr" slot="d" role="note" part="e"': /^$/,
    'hand="1m" aria-hidden="true" data-testid="a" data-v-1f2e _ngcontent-c1 x-show="a" onclick="" client:load': /^$/,
    '<span data-mahjong="1m" data-id="1" data-type="a" data-line="2" data-form="b" data-dora="" lang="ja"></span>':
      /^$/,
  }));

test("a value that cannot be drawn is refused, and its attribute is named", (context) =>
  assertSeen(context, {
    'hand="123m" indicators="4x"': /\(indicators="4x"\)/,
    'hand="123m" discards="9m 1z 8z"': /8z.*\(discards=/,
    'hand="123m" east-melds="(12m)"': /\(east-melds=/,
    'hand="123m" win="(456m)"': /not melds.*\(win=/,
    'hand="123m" repeats="many"': /\(repeats="many"\)/,
    'hand="123m" seat="eats"': /Did you mean "east"/,
    'hand="123m" turn="0"': /from 1 to 99.*\(turn=/,
    'hand="123m" scores="eats:100"': /eats.*\(scores=/,
    'hand="123m" highlight="33m"': /"highlight" has a 3m that the hand lacks/,
    'hand="123m" answer="1m"': /"answer" is drawn only where show is problem/,
    'hand="123m" east-discards="19m" riichi-at="east:3"': /"riichi-at" names discard 3 of east, whose river has 2/,
    'hand="23m456p789s11122z" drawn="1m" show="score"': /write "win" in place of "drawn"/,
    [`${WINNER} show="problem"`]: /write "drawn" in place of "win"/,
    'hand="23m456p789s11122z" show="problem"': /Give the tile just drawn/,
    'hand="23m456p789s11122z" drawn="9p" answer="1p" show="problem"': /"answer" has a 1p/,
    'hand="xxm456p789s11122z" win="1m" show="score"': /^xxm456p789s11122z \+ 1m \S/,
    'show="payments" count="hen:3"': /hen/,
    'show="calculator" highlight="1m"': /"highlight" is drawn only where/,
  }));

test("tiles draw whatever is written beside them", async (context) => {
  const page = await assertSeen(context, {
    'hand="123m" indicators="4p" flags="riichi" seat="west"': /^West seat Riichi Dora indicators$/,
    'hand="123m" east-flags="riichi"': /East · Riichi/,
    'hand="123m" drawn="9s"': /^$/,
    '<span data-mahjong data-discards="19m1z"></span>': /^South \(you\)$/,
    'hand="123m" seat="north" round="south" caption="A run"': /^South round · North seat A run/,
    'hand="(555p@west)" seat="north"': /^$/,
  });
  const sizes = await Promise.all((await page.locator(HOSTS).all()).map(groupSizes));
  assert.deepEqual(sizes, [[3, 1], [3], [3, 1], [3], [3], [3]]);
});

test("a result shows the round, the seat, the opponents and each house rule", async (context) => {
  const wuhan = 'hand="23m456p55s (789s) (222p)" win="1m" by="tsumo" indicators="9p" options="minimum:0"';
  const page = await assertSeen(context, {
    [`${wuhan} rules="wuhan" east-set-aside="1p" show="score"`]:
      /^South seat · Self-draw East Indicator.*Wuhan · Minimum: 0/,
    [SCORED]: /^East round · South seat · Ron 1,300/,
    [`${SCORED} round="south" seat="west" from="north" repeats="2" sticks="1"`]:
      /^South round · West seat · Ron · Honba: 2 · Riichi sticks: 1 · Dealt in: North/,
    'hand="23m456p789s11122z" show="waits"': /^East round · South seat Where/,
    [`${wuhan} show="compare" rules="tenhou wuhan"`]: /Tenhou.*Left out: 1 house rule.*Wuhan Minimum: 0/,
    'show="calculator" rules="xiamen" caption="Try it"': /^Xiamen .*Try it$/,
    'show="payments" count="han:3 fu:40" seat="east"': /^East seat · Ron · Han: 3 · Fu: 40 7,700/,
  });
  assert.equal(await spoken(page.locator(".seat").first()), "Set aside: 1 circles (wild)");
});

test("a teaching figure keeps its order and gaps, lays tiles face down and points some out", async (context) => {
  const cases = {
    'hand="789m 123m 55p" gaps': [3, 3, 2],
    'hand="789m 123m 55p"': [8],
    'hand="789m 123m 55p" gaps="no"': [8],
    'hand="12m (5555p) 456s [xxxx]" win="3m" gaps': [2, 4, 3, 1, 4],
    'hand="xxx 1mx3m  xx" gaps': [3, 3, 2],
    'hand="１２３　一二　①" gaps': [3, 2, 1],
    'hand="aka 5m 1 man" gaps': [1, 1],
  };
  const { page } = await openArticle(context, hands(...Object.keys(cases)));
  const all = await page.locator(HOSTS).all();
  assert.deepEqual(await Promise.all(all.map(groupSizes)), Object.values(cases));
  assert.match(await spoken(all[0]), /^7 characters, 8 characters, 9 characters, 1/);
  assert.match(await spoken(all[4]), /^(face down, ){3}1 characters, face down, 3 characters, face down, face down$/);

  const lit = async (hand, highlight) => {
    await setAttributes(all[0], { hand, highlight });
    return all[0].locator("svg").evaluateAll((tiles) => tiles.map((tile) => Number(tile.matches(".lit"))).join(""));
  };
  assert.equal(await lit("11m 123m", "123m"), "00111");
  assert.equal(await lit("23m 55p (111z) 1m", "123m 1z"), "11001001");
  assert.equal(await lit("1m [5555p]", "5555p"), "01111");
  assert.match(await spoken(all[0]), /Highlighted: 5 circles/);
});

const PROBLEM = `<mahjong-hand show="problem" hand="234677m44p12378s" drawn="7z" turn="8" indicators="6z" answer="7m"
  scores="east:31,000 south:19000" east-discards="1m9s3z2z8p7m2m5z" east-flags="riichi" riichi-at="east:7"
  west-discards="19p" west-flags="riichi">East has discarded <mahjong-hand>7m</mahjong-hand> already.</mahjong-hand>`;

test("a problem shows its table, and its answer only after a tap", async (context) => {
  const { page, complaints } = await openArticle(context, PROBLEM);
  const problem = page.locator(HOSTS);
  const explanation = page.getByText("East has discarded");
  const explained = () => problem.locator("slot").count();
  assert.match(
    await seenText(problem),
    /^East round · South seat · Turn 8 East · 31,000 · Riichi South \(you\) · 19,000.*discard\?/,
  );
  assert.deepEqual(await groupSizes(problem.getByRole("toolbar")), [13, 1]);
  const rivers = await problem
    .locator(".river")
    .evaluateAll((all) =>
      all.map((river) =>
        [...river.children].map((row) => [...row.children].map((tile) => Number(tile.matches(".sideways"))).join("")),
      ),
    );
  assert.deepEqual(rivers, [["000000", "10"], ["01"]]);
  assert.doesNotMatch(await seenText(problem), /author|from ready/);
  assert.equal(await explained(), 0);

  await problem.getByRole("button", { name: "Discard Red (dora)" }).click();
  await explanation.waitFor();
  await problem.locator(".choice-list").waitFor();
  assert.match(await seenText(problem), /The author chose otherwise.*Your choice 1 from ready 1\d tiles/);
  assert.ok(await problem.locator("mahjong-hand svg").isVisible());

  await problem.getByRole("button", { name: "Try again" }).click();
  assert.equal(await explained(), 0);
  await problem.getByRole("button", { name: "Discard 6 characters" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await setAttributes(problem, { lang: "zh" });
  assert.match(await seenText(problem), /与作者的答案一致/);
  await setAttributes(problem, { drawn: "1z" });
  assert.equal(await explained(), 0, "another hand is another problem");
  assert.deepEqual(complaints, []);
});

test("a problem's figures are the advice for its turn, and a tile thrown since the riichi is safe", async (context) => {
  const table = 'east-discards="1m9s3z2z8p7m2m5z" east-flags="riichi" riichi-at="east:7" west-discards="19p1199m8s"';
  const { page, complaints } = await openArticle(
    context,
    hands(`show="problem" hand="234677m44p12378s" drawn="7z" turn="8" answer="8s" ${table}`),
  );
  await page.getByRole("button", { name: "Discard Red" }).click();
  const row = (badge) => page.locator(".choice-list li").filter({ hasText: badge });
  await row("Your choice").waitFor();
  const { choices } = advise({
    rules: "tenhou",
    hand: "234677m44p12378s7z",
    others: { east: { discards: "1m9s3z2z8p7m2m5z", flags: ["riichi"] }, west: { discards: "19p1199m8s" } },
    wallLeft: 40,
    safe: { east: "1m9s3z2z8p7m2m5z8s" },
  });
  const percent = (share) => share.toLocaleString("en", { style: "percent", minimumFractionDigits: 1 });
  for (const [badge, tile] of Object.entries({ "Your choice": "7z", "The author's answer": "8s" })) {
    const { win, points, danger } = choices.find(({ action }) => action.tiles === tile);
    assert.deepEqual(await row(badge).locator(".figure").allTextContents(), [
      `Win ${percent(win)}`,
      `Expected points ${Math.round(points).toLocaleString("en")}`,
      `Deals in ${danger < 0.0005 ? "<0.1%" : percent(danger)}`,
    ]);
  }
  assert.match(await page.locator(".basis").innerText(), /for 10 draws/);
  assert.deepEqual(complaints, []);
});

test("a problem of a short hand counts the tiles that help", async (context) => {
  const { page } = await openArticle(context, hands('show="problem" hand="2346m44p8s" drawn="7s" answer="6m"'));
  await page.getByRole("button", { name: "Show the answer" }).click();
  assert.match(await page.locator(".discards li").first().innerText(), /The author's answer\s+Ready 8 tiles/);
});

test("a problem reads as one in print, and where WebAssembly is blocked", async (context) => {
  const { page } = await openArticle(context, PROBLEM);
  await page.emulateMedia({ media: "print" });
  assert.match(await seenText(page.locator(HOSTS)), /Turn 8.*What would you discard\? Tenhou$/);

  const headers = { "content-security-policy": "script-src *" };
  const blocked = (await openArticle(context, PROBLEM, { headers })).page;
  assert.match(
    await seenText(blocked.locator(HOSTS)),
    /^What would you discard\? 234677m44p12378s \+ 7z Open.* Answer$/,
  );
});

test("a pattern is drawn as its example, with its name and its value under the rules", (context) =>
  assertSeen(context, {
    'pattern="ittsu" display="figure"': /2 han · 1 han if open/,
    'pattern="清一色" rules="mcr" show="score"': /Full flush · 24/i,
    'pattern="itsu"': /ittsu/,
    'pattern="ittsu" rules="wuhan"': /Wuhan/,
    'pattern="ittsu" hand="123m"': /hand/,
  }));

test("a Taiwanese figure says where the door is, and counts from it", (context) =>
  assertSeen(context, {
    'rules="taiwan" hand="123m456p7899s (444z) (111z)" win="9s" door="west" show="score"': /Door.*West[^]*Seat wind/,
  }));
