// A user's project, outside the checkout, with the package installed in it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { ensurePackages } from "../../scripts/lib/packages.mjs";
import { inRoot } from "../../scripts/lib/shell.mjs";

const TOOLS = inRoot("tests/packaging/tools");

/** A user's shell has none of the settings that `npm test` and the test runner hand down. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_TEST_CONTEXT)/.test(name),
  ),
);

/** A temporary folder that lasts as long as the calling test, or test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mahjong-consumer-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What a command prints. It has to succeed. */
export function succeed(cwd, command, args, env = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "utf8", env: { ...USER_ENV, ...env } });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout;
}

/** The tarball of the package as it is built now. */
export function pack() {
  const folder = scratchFolder();
  succeed(inRoot(), "npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  return join(folder, readdirSync(folder)[0]);
}

/** The path of one of the bundlers, frameworks and checkers, which are fetched on first use. */
export function tool(path) {
  ensurePackages(TOOLS);
  return join(TOOLS, "node_modules", path);
}

/** A project that has installed `source` and holds the files of ./project, with `tools` linked in beside the package. */
export function consumer(source, { tools = [], env } = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "consumer", private: true }));
  succeed(folder, "npm", ["install", "--no-audit", "--no-fund", source], env);
  cpSync(inRoot("tests/packaging/project"), folder, { recursive: true });
  for (const name of tools) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(tool(name), link, "junction");
  }
  return { folder, node: (...args) => succeed(folder, process.execPath, args) };
}

/** What project/work.cjs reports when all is well. */
export const WORK_DONE = { points: 2700, trials: 400, sameAsSync: true };
