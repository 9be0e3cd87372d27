// A player's ways of using the built page, for tests to share.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import axe from "axe-core";
import { launch, serveSite } from "../support/browser.mjs";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 860 };

/**
 * Serves the site for a file of tests, and gives `open(fragment, contextOptions)`.
 * A test fails if one of its pages throws, or asks another host for anything.
 */
export function usePage() {
  let browser, site;
  const contexts = [];
  const faults = [];
  before(async () => ([browser, site] = await Promise.all([launch(), serveSite()])));
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser.close();
    site.close();
  });
  return async function open(fragment = "", { beforeLoad, ...options } = {}) {
    const context = await browser.newContext({
      viewport: PHONE,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    contexts.push(context);
    context.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) ||
        request.url().startsWith(site.url) ||
        faults.push(`asked for ${request.url()}`),
    );
    context.on("weberror", (error) => faults.push(error.error().stack));
    const page = await context.newPage();
    await beforeLoad?.(page);
    await page.goto(site.url + fragment);
    await page.locator(".surface").waitFor();
    return page;
  };
}

/** The fragment of a view with these fields. */
export const link = (fields, view = "hand") => `#1/${view}?${new URLSearchParams(fields)}`;

/** Asks the page itself, since Playwright's `page.url()` can still be the address before the last tap. */
export const addressOf = (page) => page.evaluate(() => location.href);

/** The fields in the page's address. */
export const fieldsOf = async (page) =>
  Object.fromEntries(new URLSearchParams(new URL(await addressOf(page)).hash.split("?")[1]));

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export const choose = (scope, group, name) =>
  scope.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true }).check();

export async function openOneHand(page) {
  await page.getByRole("link", { name: "Scores" }).click();
  await choose(page, "Views", "One hand");
}

export const pickRules = (page, id) => page.locator(".rules-picker").selectOption(id);

export const pickerTile = (page, tile) => page.locator(`.picker [data-tile="${tile}"]`);

/** Taps tiles such as "123m11z" on the picker, one by one. */
export async function tap(page, tiles) {
  for (const [, ranks, suit] of tiles.matchAll(/(\d+)([mpszf])/g)) {
    for (const rank of ranks) await pickerTile(page, rank + suit).click();
  }
}

/** Asserts that an element comes to show some text, as the page draws a moment after each event. */
export async function shows(locator, text) {
  try {
    await locator.filter({ hasText: text }).first().waitFor({ state: "attached" });
  } catch {
    assert.fail(`${text} is not in ${JSON.stringify(await locator.allInnerTexts())}`);
  }
}

export const headline = (page) => page.locator(".score-bar .headline");

/** What each seat pays, as the page shows it. */
export async function payments(page) {
  await page.locator(".payments").waitFor();
  const rows = await page
    .locator(".payments > li")
    .evaluateAll((items) => items.map((item) => [item.children[0].textContent, item.children[1].textContent]));
  return Object.fromEntries(rows.map(([payer, amount]) => [payer.split(" ")[0], Number(amount.replaceAll(",", ""))]));
}

/** Asserts that axe-core finds no violation, and that nothing scrolls sideways. */
export async function assertSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map(({ html, failureSummary }) => `${html.slice(0, 120)} ${failureSummary}`).join("\n")}`,
    ),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth),
    false,
    "the page scrolls sideways",
  );
}

/** Makes the browser refuse writes to the address, by "throw" or "ignore". Gives the function that allows them again. */
export async function rationHistory(page, refusal = "throw") {
  await page.evaluate((how) => {
    history.pushState = history.replaceState = () => {
      if (how === "throw") throw new DOMException("Too many writes", "SecurityError");
    };
  }, refusal);
  return () => page.evaluate(() => delete history.pushState && delete history.replaceState);
}
