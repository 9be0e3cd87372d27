// Browsers ration writes to the address. Here the ration is imitated; `tests/smoke` meets the real ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldsOf, headline, link, press, rationHistory, shows, tap, usePage } from "./page.mjs";

const open = usePage();

/** A page that has recorded 1m and been refused 2m and 3m. Its timers run when the test says. */
async function behindByTwoTiles(refusal) {
  const page = await open(link({ rules: "tenhou" }), { beforeLoad: (opening) => opening.clock.install() });
  await tap(page, "1m");
  const allow = await rationHistory(page, refusal);
  await tap(page, "23m");
  assert.equal((await fieldsOf(page)).hand, "1m");
  async function handLater() {
    await allow();
    await page.clock.runFor(5000);
    return page.evaluate(() => new URLSearchParams(location.hash).get("hand"));
  }
  return { page, handLater };
}

for (const refusal of ["throw", "ignore"]) {
  test(`refused edits reach the address later, as one step, where browsers ${refusal}`, async () => {
    const { page, handLater } = await behindByTwoTiles(refusal);
    assert.equal(await handLater(), "123m");
    await page.goBack();
    await shows(headline(page), "13 more tiles");
  });
}

test("a waiting address is dropped on Back", async () => {
  const { page, handLater } = await behindByTwoTiles();
  await page.goBack();
  assert.equal(await handLater(), null);
});

test("a waiting address is dropped when a link is followed", async () => {
  const { page, handLater } = await behindByTwoTiles();
  await page.evaluate((hash) => (location.hash = hash), link({ rules: "tenhou", hand: "9s" }));
  assert.equal(await handLater(), "9s");
});

test("a waiting address is dropped when its edits are undone", async () => {
  const { page, handLater } = await behindByTwoTiles();
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await handLater(), "1m");
});
