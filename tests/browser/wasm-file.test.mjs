// The page fetches its wasm as a file of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { headline, link, press, shows, usePage } from "./page.mjs";

const open = usePage();
const READY = link({ rules: "tenhou", hand: "234m345678p2399s" });
const WASM = /mahjong-rules\.wasm/;
const built = (file, encoding) => readFileSync(inRoot("www/dist", file), encoding);

function countStreams() {
  const { compileStreaming } = WebAssembly;
  window.streams = 0;
  WebAssembly.compileStreaming = (response) => {
    window.streams++;
    return compileStreaming(response);
  };
}

test("the wasm is fetched once, pinned to the release, and compiles while it downloads", async () => {
  const asked = [];
  const page = await open(READY, {
    beforeLoad(page) {
      page.on("request", (request) => WASM.test(request.url()) && asked.push(new URL(request.url()).search));
      return page.addInitScript(countStreams);
    },
  });
  await shows(headline(page), "Ready");
  assert.deepEqual(asked, [/app\.js(\?release=\w+)/.exec(built("index.html", "utf8"))[1]]);
  assert.equal(await page.evaluate(() => window.streams), 1);
  assert.doesNotMatch(built("app.js", "utf8"), /[\w+/]{10000}/);
});

test("a host may send the wasm under any content type", async () => {
  const mistyped = (route) => route.fulfill({ body: built("mahjong-rules.wasm"), contentType: "text/plain" });
  const page = await open(READY, { beforeLoad: (page) => page.route(WASM, mistyped) });
  await shows(headline(page), "Ready");
});

for (const [failure, answer] of Object.entries({
  "is missing": (route) => route.fulfill({ status: 404 }),
  "is cut off": (route) => route.abort(),
  "comes as a page of HTML": (route) => route.fulfill({ body: built("index.html"), contentType: "text/html" }),
})) {
  test(`when the wasm ${failure} the page says so, and Reload keeps the hand`, async () => {
    const page = await open(READY, { beforeLoad: (page) => page.route(WASM, answer) });
    await shows(page.getByRole("alert"), "could not load its file mahjong-rules.wasm");
    await page.unroute(WASM);
    await press(page, "Reload");
    await shows(headline(page), "Ready");
  });
}
