// What a returning visitor sees when the host has changed: a new release, another app, or no answer.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { launch } from "../support/browser.mjs";
import { assertSound, headline, link, PHONE, press, rationHistory, shows, tap } from "./page.mjs";

const browser = await launch();
after(() => browser.close());

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const BUILT = Object.fromEntries(
  readdirSync(inRoot("www/dist")).map((file) => [
    file,
    readFileSync(inRoot("www/dist", file), file.endsWith(".wasm") ? null : "utf8"),
  ]),
);
const [, BUILT_RELEASE] = /release=(\w+)/.exec(BUILT["index.html"]);

/** A host of these files, which may answer for the others with `fallback`. */
const hostOf = (files, fallback) => (request, response) => {
  const asked = request.url.slice(1).split("?")[0] || "index.html";
  const file = asked in files ? asked : fallback;
  if (file) response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(files[file]);
  else response.writeHead(404).end();
};

/** A host of the built site as another release, whose page, script and styles each say which it is. */
function release(name, renamed = (text) => text) {
  const files = Object.fromEntries(
    Object.entries(BUILT).map(([file, text]) => [
      renamed(file),
      typeof text === "string" ? renamed(text.replaceAll(BUILT_RELEASE, name)) : text,
    ]),
  );
  files["index.html"] = files["index.html"].replace("<body>", `<body data-release="${name}">`);
  files["app.js"] += `;window.release = "${name}";`;
  files["page.css"] += `body { --release: ${name} }`;
  return hostOf(files);
}

const running = (page) =>
  page.evaluate(() => [
    document.body.dataset.release,
    window.release,
    getComputedStyle(document.body).getPropertyValue("--release"),
  ]);
const whole = (name) => [name, name, name];
const notice = (page) => page.locator(".new-release");
const comeBackToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Visits release "one" until it is kept. `host` then changes what answers on its port. */
async function visit(context, locale = "en") {
  let answer = release("one");
  const server = createServer((request, response) => answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage({ viewport: PHONE, locale, reducedMotion: "reduce" });
  context.after(async () => {
    await page.close();
    server.close().closeAllConnections();
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/${link({ rules: "tenhou", hand: "234m345678p2399s" })}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  // The page's own check for a release must be over before the host changes.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  return { page, host: (next) => (answer = next) };
}

const OTHER_APP = {
  "index.html": '<!doctype html><title>Other</title><h1></h1><script src="app.js"></script>',
  "app.js": 'document.querySelector("h1").append("Another app")',
};
const behindLogin = (request, response) =>
  ["/login", "/app.js"].includes(request.url)
    ? hostOf(OTHER_APP, "index.html")(request, response)
    : response.writeHead(302, { location: "/login" }).end();

for (const [kind, app] of Object.entries({
  "has no other pages": hostOf(OTHER_APP),
  "answers every path": hostOf(OTHER_APP, "index.html"),
  redirects: behindLogin,
})) {
  test(`the site gives way to another app on its port that ${kind}`, { timeout: 120_000 }, async (context) => {
    const { page, host } = await visit(context);
    host(app);
    await page.reload();
    // On a slow machine the host's answer comes too late for the first reload.
    if ((await page.title()) !== "Other") await page.reload();
    await shows(page.locator("h1"), "Another app");
    assert.deepEqual(await page.evaluate(() => caches.keys()), []);
    await page.evaluate(async () => {
      while (await navigator.serviceWorker.getRegistration()) await new Promise((later) => setTimeout(later, 100));
    });
  });
}

const FAILURES = {
  "hangs up": (request) => request.destroy(),
  "never answers": () => {},
  "is broken": (request, response) => response.writeHead(503).end(),
};

for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`the page opens when its host ${failure}`, async (context) => {
    const { page, host } = await visit(context);
    host(answer);
    for (let visits = 0; visits < 2; visits++) {
      await page.reload();
      await shows(headline(page), "Ready");
    }
    assert.equal(await notice(page).count(), 0);
  });
}

test("the first load after a release offers it, and Reload keeps the hand", async (context) => {
  const { page, host } = await visit(context);
  await page.goto("about:blank");
  host(release("two"));
  await page.goBack();
  await shows(notice(page), "A new version is ready");
  assert.deepEqual(await running(page), whole("one"));

  const allow = await rationHistory(page);
  await tap(page, "4s");
  await press(page, "Reload");
  await Promise.all([page.waitForEvent("load"), allow()]);
  await shows(headline(page), "1,000");
  assert.deepEqual(await running(page), whole("two"));
  assert.equal(await notice(page).count(), 0);
});

for (const [locale, text] of [
  ["en", "Reload"],
  ["ja", "再読み込み"],
  ["zh-CN", "刷新"],
]) {
  test(`an open tab learns of a release, and nothing moves, in ${locale}`, async (context) => {
    const { page, host } = await visit(context, locale);
    const before = await page.locator(".picker").boundingBox();
    host(release("two"));
    await comeBackToTab(page);
    await shows(notice(page), text);
    assert.deepEqual(await page.locator(".picker").boundingBox(), before);
    await assertSound(page);
    await notice(page).getByRole("button").last().click();
    await notice(page).waitFor({ state: "detached" });
  });
}

test("a page still gets the files of its own release once the next has taken over", async (context) => {
  const { page, host } = await visit(context);
  host(release("two"));
  await comeBackToTab(page);
  await notice(page).waitFor();
  assert.match(
    await page.evaluate(async () =>
      (await fetch(document.querySelector("script").src)).text().then((text) => text.slice(-30)),
    ),
    /"one"/,
  );
});

test("a page still opens its own views once a release with other code has taken over", async (context) => {
  const { page, host } = await visit(context);
  host(release("two", (text) => text.replace(/chunk-(\w+)\.js/g, "chunk-$1TWO.js")));
  await comeBackToTab(page);
  await notice(page).waitFor();
  await page.getByRole("link", { name: "Play" }).click();
  await page.locator(".console").waitFor();
});

test("a release that is only partly there is not taken", async (context) => {
  const { page, host } = await visit(context);
  const two = release("two");
  host((request, response) => (request.url === "/page.css" ? response.writeHead(404).end() : two(request, response)));
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant")
      await new Promise((changed) => (installing.onstatechange = changed));
  });
  await page.reload();
  assert.deepEqual(await running(page), whole("one"));
});
