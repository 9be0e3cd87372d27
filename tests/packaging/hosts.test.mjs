// The package among other programs' habits: test runners, an edge runtime, two module systems, copies and proxies.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { codeBlocks } from "../support/markdown.mjs";
import { consumer, pack, succeed, tool } from "./consumer.mjs";

const { folder, node } = consumer(pack(), { tools: ["jest-environment-jsdom", "jsdom", "vitest", "lodash", "vue"] });

test("Jest with jsdom scores, simulates and draws", () => {
  const { numPassedTests } = JSON.parse(
    node(tool("jest/bin/jest.js"), "--env=jsdom", "--json", "--no-watchman", "--testRegex=in-jest"),
  );
  assert.equal(numPassedTests, 3);
});

test("Vitest with jsdom scores, simulates and draws", () => {
  const { numPassedTests } = JSON.parse(
    node(tool("vitest/vitest.mjs"), "run", "--environment=jsdom", "--reporter=json", "in-vitest"),
  );
  assert.equal(numPassedTests, 3);
});

test("errors, tables and matches are the same classes to an ES module and to CommonJS", () => {
  assert.match(node("--test", "--test-reporter=tap", "both-systems.mjs"), /# pass 3/);
});

test("tables and matches can be cloned by lodash, frozen, and made reactive by Vue", () => {
  assert.match(node("--test", "--test-reporter=tap", "copies.mjs"), /# pass 6/);
});

/** What workerd prints when it runs the `test` handler of a worker, bundled as Wrangler would. It opens no socket. */
function onWorkerd(code) {
  writeFileSync(join(folder, "worker-source.mjs"), code);
  const alias = { "mahjong-rules/mahjong-rules.wasm": "engine.wasm" };
  buildSync({
    absWorkingDir: folder,
    entryPoints: ["worker-source.mjs"],
    bundle: true,
    format: "esm",
    alias,
    external: ["engine.wasm"],
    outfile: "worker.js",
  });
  cpSync(node("--print", 'require.resolve("mahjong-rules/mahjong-rules.wasm")').trim(), join(folder, "engine.wasm"));
  return succeed(folder, tool("workerd/bin/workerd"), ["test", "workerd.capnp"]);
}

test("on workerd the main entry gives the recipe for slim, and the manual's recipe works", () => {
  const refusal = onWorkerd(`import { canonical } from "mahjong-rules";
    export default { test() { try { canonical("1m"); } catch (error) { console.log(error.message); } } };`);
  const [{ code: recipe }] = codeBlocks("docs/installing.md", "mjs");
  for (const line of recipe.split("\n").filter((each) => /^(import|await)/.test(each)))
    assert.ok(refusal.includes(line), line);
  const answer = onWorkerd(`${recipe.replace("export default", "const worker =")}
    export default { async test() { console.log(await worker.fetch().text()); } };`);
  assert.match(answer, /"points":2700/);
});
