import assert from "node:assert/strict";
import { test } from "node:test";
import { patterns, rulesets } from "mahjong-rules";
import { assertSound, choose, DESKTOP, fieldsOf, headline, link, pickRules, press, shows, usePage } from "./page.mjs";

const open = usePage();

const entry = (page, id) => page.locator(`#entry-${id}`);

for (const locale of ["en-GB", "ja-JP", "zh-CN"]) {
  test(`every preset has its chapters and all its patterns, with nothing left unfilled, in ${locale}`, async () => {
    const page = await open(link({ rules: "tenhou" }, "guide"), { locale });
    for (const { id: rules } of rulesets()) {
      await pickRules(page, rules);
      await page.waitForFunction(
        (ids) =>
          [...document.querySelectorAll(".entry > button")]
            .map(({ id }) => id)
            .sort()
            .join() === ids,
        patterns({ rules })
          .map(({ id }) => `entry-${id}`)
          .sort()
          .join(),
      );
      assert.ok((await page.locator(".chapter").count()) >= 3, rules);
      assert.doesNotMatch(await page.locator(".guide").innerText(), /[{}]|\*\*|\[\[|undefined|NaN/, rules);
    }
  });
}

test("the guide follows the house rules", async () => {
  const page = await open(link({ rules: "hong-kong", "options.minimum": 1, "options.sevenPairs": 5 }, "guide"));
  await shows(page.locator(".chapter"), "it needs 1 of them");
  await shows(entry(page, "seven-pairs"), "5 fan");
  await assertSound(page);
});

test("an example opens in the calculator, and its line there links back to its entry", async () => {
  const page = await open(link({ rules: "wuhan" }, "rules"), { viewport: DESKTOP });
  await choose(page, "Views", "Guide");
  await page.getByRole("searchbox").fill("碰碰");
  await entry(page, "all-pungs").click();
  await assertSound(page);
  await press(page, "Open in the calculator");
  await page.locator(".lines").getByRole("link", { name: "All pungs" }).click();
  await page.locator('#entry-all-pungs[aria-expanded="true"]').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.id), "entry-all-pungs");
});

test("a line of fu shows the group that earned it", async () => {
  const page = await open(link({ rules: "tenhou", hand: "23m456p789s11122z", win: "1m", by: "tsumo" }));
  const pung = page.locator(".lines tr", { has: page.locator('a[href*="entry=fu-pung"]') });
  assert.match(await pung.getByRole("img").getAttribute("aria-label"), /East/);
});

test("an entry that these rules lack is said to be missing", async () => {
  await shows((await open(link({ rules: "wuhan", "view.entry": "ittsu" }, "guide"))).locator(".notice"), "no entry");
});

test("the door of a Taiwanese hand counts, outlasts a reload, and is kept under other rules", async () => {
  const page = await open(link({ rules: "taiwan", hand: "123m456p7899s (444z) (111z)", win: "9s", from: "north" }));
  await shows(headline(page), "40");
  await choose(page, "Door", "West");
  await page.reload();
  await shows(headline(page), "50");
  await pickRules(page, "xiamen");
  await shows(page.locator(".left-out"), "Door");
  assert.equal((await fieldsOf(page)).door, "west");
});
