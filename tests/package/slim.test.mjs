import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import * as whole from "mahjong-rules";
import { serve } from "../../scripts/lib/server.mjs";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { userBundle } from "../../scripts/size.mjs";

const WIN = { rules: "tenhou", hand: "23m456p789s11122z", win: "1m", by: "tsumo" };
const bytes = readFileSync(new URL(import.meta.resolve("mahjong-rules/wasm")));
const host = await serve(inRoot("dist"), {
  pages: { mistyped: { body: bytes, headers: { "content-type": "text/plain" } } },
});
after(host.close);

let copies = 0;

/** A copy of the module that has not been started. */
const freshSlim = () => import(`${import.meta.resolve("mahjong-rules/slim")}?${copies++}`);

for (const [name, source] of Object.entries({
  bytes: () => bytes,
  "a compiled module": () => new WebAssembly.Module(bytes),
  "an address": () => `${host.url}mahjong-rules.wasm`,
  "an address that sends the wrong content type": () => new URL("mistyped", host.url),
  "a file's URL": () => new URL(import.meta.resolve("mahjong-rules/wasm")),
  "a file's URL as text": () => import.meta.resolve("mahjong-rules/wasm"),
  "the promise of a response": () => fetch(`${host.url}mahjong-rules.wasm`),
})) {
  test(`slim starts from ${name}`, async () => {
    const slim = await freshSlim();
    await slim.init(source());
    assert.deepEqual(slim.score(WIN), whole.score(WIN));
  });
}

test("slim says what is missing before `init`, and recovers from a failed one", async () => {
  const slim = await freshSlim();
  assert.throws(() => slim.score(WIN), /await init/);
  await assert.rejects(slim.init(`${host.url}absent.wasm`), /absent\.wasm.*404/);
  await assert.rejects(slim.init("./mahjong-rules.wasm"), /a file: URL in Node, or the bytes/);
  await slim.init(bytes);
  const run = { rules: "tenhou", hand: WIN.hand, draws: 4, trials: 50, seed: 1 };
  assert.deepEqual(await slim.simulateAsync(run, { workers: 2 }), whole.simulate(run));
});

test("slim has every function, and no wasm inside", async () => {
  assert.deepEqual(Object.keys(await import("mahjong-rules/slim")), [...Object.keys(whole), "init"].sort());
  assert.doesNotMatch(readFileSync(inRoot("dist/slim.js"), "utf8"), /[\w+/]{10000}/);
});

test("slim.js works with no other script beside it", async () => {
  const alone = await import(`data:text/javascript;base64,${readFileSync(inRoot("dist/slim.js"), "base64")}`);
  await alone.init(bytes);
  assert.deepEqual(alone.score(WIN), whole.score(WIN));
});

test("a bundle of slim that only scores works, and leaves out the words", async () => {
  const text = await userBundle("mahjong-rules/slim", ["init", "score"]);
  assert.doesNotMatch(text, /満貫/);
  const bundled = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  await bundled.init(bytes);
  assert.deepEqual(bundled.score(WIN), whole.score(WIN));
});
