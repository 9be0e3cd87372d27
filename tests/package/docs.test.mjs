// Every `js` block of the manual runs as a module of its own, and each `expression; // => value` in it is true.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { rulesets } from "mahjong-rules";
import { inRoot, ROOT } from "../../scripts/lib/shell.mjs";
import { codeBlocks, manualPages, readPage } from "../support/markdown.mjs";

const project = mkdtempSync(join(tmpdir(), "mahjong-docs-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(ROOT, join(project, "node_modules/mahjong-rules"), "junction");
after(() => rmSync(project, { recursive: true }));

function withClaimsAsserted(code) {
  const claims = code.replace(
    /^(\s*)(?:console\.log\((.+)\)|(.+?));\s*\/\/ => (.+)$/gm,
    (_, indent, logged, bare, value) => {
      return `${indent}assertClaim((${logged ?? bare}), (${value}\n));`;
    },
  );
  assert.doesNotMatch(claims, /\/\/ =>/, "a claim is written `expression; // => value`, on one line");
  return `import { deepStrictEqual as assertClaim } from "node:assert"; ${claims}`;
}

function runExample(code) {
  writeFileSync(join(project, "example.mjs"), withClaimsAsserted(code));
  return spawnSync(process.execPath, ["example.mjs"], { cwd: project, encoding: "utf8" });
}

test("an example that makes a false claim fails", () => {
  assert.equal(runExample("[1 + 1]; // => [2]").status, 0);
  assert.equal(runExample("[1 + 1]; // => [3]").status, 1);
  assert.equal(runExample("console.log(1 + 1); // => 3").status, 1);
});

test("Totenko's and Tsukasadori's tables of options each list their own, and no other", () => {
  const tables = [...readPage("docs/rules/totenko.md").matchAll(/<!-- options (\S+) -->([^]*?)<!-- \/options/g)];
  assert.equal(tables.length, 2);
  for (const [, preset, table] of tables) {
    const listed = [...table.matchAll(/^\| `(\w+)`/gm)].map(([, id]) => id);
    assert.deepEqual(
      listed,
      rulesets()
        .find(({ id }) => id === preset)
        .options.map(({ id }) => id),
      preset,
    );
  }
});

for (const page of manualPages()) {
  for (const { code, line } of codeBlocks(page, "js")) {
    test(`the example at ${page}:${line} runs`, () => {
      const { status, stderr } = runExample(code);
      assert.equal(status, 0, stderr);
    });
  }

  test(`the links of ${page} lead to files`, () => {
    const prose = readPage(page).replace(/```[^]*?```|`[^`\n]*`/g, "");
    const targets = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
    assert.deepEqual(
      targets.filter((target) => !existsSync(inRoot(dirname(page), target))),
      [],
    );
  });
}
