// Somebody else's article, which loads the embed script from the site: a second origin.
import { after } from "node:test";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { launch, serve, serveSite } from "./browser.mjs";

export const site = await serveSite();
export const browser = await launch();
after(() => browser.close().then(site.close));

export const SCRIPT = `<script src="${site.url}mahjong.js"></script>`;

export const LITE = `<script src="${site.url}mahjong-lite.js"></script>`;

/** Self-drawn under Tenhou's rules it pays 2,700, and on a discard 1,300. */
export const WINNER = 'hand="23m456p789s11122z" win="1m"';

export const documentOf = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><title>An article</title>${head}<body>${body}`;

/** Gathers the errors that a page throws or logs. */
export function complaintsOf(page) {
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  return complaints;
}

/** Opens a document for as long as the test lasts. `files` are served beside it, and `prepare` runs in the page first. Other settings are Playwright's. */
export async function openDocument(context, body, { headers, files, prepare, width = 900, ...settings } = {}) {
  const host = await serve(inRoot("dist"), { pages: { "": { body, headers }, "favicon.ico": { body: "" }, ...files } });
  const page = await browser.newPage({ viewport: { width, height: 800 }, ...settings });
  context.after(() => page.close().then(host.close));
  const complaints = complaintsOf(page);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(host.url);
  return { page, complaints };
}

export const openArticle = (context, body, options) => openDocument(context, documentOf(body), options);

/** What a reader sees of an element: its shadow root's text, with its own wherever that is let through. */
export function seenText(locator) {
  return locator.evaluate((host) => {
    const textOf = (node) => (node.localName === "slot" ? host.textContent : (node.innerText ?? node.textContent));
    const text = [...host.shadowRoot.childNodes].map(textOf).join(" ");
    // The notation is there only to be copied.
    const unseen = host.shadowRoot.querySelector(".notation")?.innerText ?? "";
    return text.replace(unseen, "").replace(/\s+/g, " ").trim();
  });
}

/** The spoken form of the first hand that an element draws. */
export const spoken = (locator) => locator.getByRole("img").first().getAttribute("aria-label");

export const setAttributes = (locator, attributes) =>
  locator.evaluate(
    (host, given) => Object.entries(given).forEach(([name, value]) => host.setAttribute(name, value)),
    attributes,
  );

/** Markup for a hand with each of these lists of attributes. */
export const hands = (...attributes) => attributes.map((each) => `<mahjong-hand ${each}></mahjong-hand>`).join("");

/** An element's tiles as `[1, 3]`: how many lie in each of its groups. */
export const groupSizes = (locator) =>
  locator.locator(".tile-group").evaluateAll((groups) => groups.map((group) => group.querySelectorAll("svg").length));

export const afterPaint = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
  );

/** The file names of a page's scripts. */
export const scriptsOf = (page) =>
  page.evaluate(() => [...document.scripts].map(({ src }) => src.split("/").at(-1)).filter(Boolean));
