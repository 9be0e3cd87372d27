import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot, ROOT } from "../../scripts/lib/shell.mjs";
import { consumer, pack, scratchFolder, succeed, tool, WORK_DONE } from "./consumer.mjs";

const tarball = pack();
const project = consumer(tarball);

/** A repository of the files as they stand, committed or not, and nothing built. */
function snapshotRepository() {
  const folder = scratchFolder();
  const git = (...args) => succeed(folder, "git", args);
  const ignored = /[\\/](\.git|node_modules|target|builds|dist|www[\\/]wasm)$/;
  cpSync(resolve(ROOT), folder, { recursive: true, filter: (path) => !ignored.test(path) });
  git("init");
  git("add", "--all");
  git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--no-gpg-sign",
    "--message",
    "Snapshot",
  );
  return folder;
}

test("the tarball scores and simulates as an ES module", () => {
  assert.deepEqual(JSON.parse(project.node("node.mjs")), WORK_DONE);
});

test("the tarball scores and simulates as CommonJS", () => {
  assert.deepEqual(JSON.parse(project.node("node.cjs")), WORK_DONE);
});

test("the tarball brings no other package, and holds the script that `unpkg` names", () => {
  const modules = join(project.folder, "node_modules");
  assert.deepEqual(
    readdirSync(modules).filter((name) => !name.startsWith(".")),
    ["mahjong-rules"],
  );
  const { unpkg } = JSON.parse(readFileSync(join(modules, "mahjong-rules/package.json"), "utf8"));
  assert.ok(existsSync(join(modules, "mahjong-rules", unpkg)));
});

test("every entry point loads on a server, both ways, without touching the DOM or compiling wasm", () => {
  const script = `
    for (const name of ["document", "window", "customElements"]) {
      Object.defineProperty(globalThis, name, { get: () => { throw new Error(name); } });
    }
    WebAssembly.Module = () => { throw new Error("compiled at import"); };
    const entries = ["", "/riichi", "/slim", "/locales", "/elements"].map((path) => "mahjong-rules" + path);
    const same = async (entry) => Object.keys(await import(entry)).join() === Object.keys(require(entry)).sort().join();
    Promise.all(entries.map(same)).then((all) => console.log(all.join()));`;
  assert.equal(project.node("--eval", script).trim(), "true,true,true,true,true");
});

test("the types accept right calls and refuse wrong ones, in both module systems", () => {
  cpSync(join(project.folder, "typed.mts"), join(project.folder, "typed.cts"));
  const strict = ["--strict", "--noEmit", "--module", "node16", "--target", "es2022", "typed.mts", "typed.cts"];
  assert.equal(project.node(inRoot("node_modules/typescript/bin/tsc"), ...strict), "");
});

test("the types of mahjong-rules/riichi admit only its presets", () => {
  const strict = ["--strict", "--noEmit", "--module", "node16", "--target", "es2022", "typed-riichi.mts"];
  assert.equal(project.node(inRoot("node_modules/typescript/bin/tsc"), ...strict), "");
});

test("publint finds nothing", () => {
  assert.match(project.node(tool("publint/src/cli.js"), "run", tarball, "--strict", "--level", "warning"), /All good/);
});

test("@arethetypeswrong/cli finds nothing", () => {
  const report = project.node(
    tool("@arethetypeswrong/cli/dist/index.js"),
    tarball,
    "--exclude-entrypoints",
    "wasm",
    "mahjong-rules.wasm",
  );
  assert.match(report, /No problems found/);
});

test("a git URL installs, building itself on the way", () => {
  // Sharing the checkout's target folder saves compiling the crate's dependencies again.
  const env = { CARGO_TARGET_DIR: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target") };
  const fromGit = consumer(`git+${pathToFileURL(snapshotRepository())}`, { env });
  assert.deepEqual(JSON.parse(fromGit.node("node.mjs")), WORK_DONE);
});

test("the crate passes `cargo package`", () => {
  succeed(ROOT, "cargo", ["package", "--allow-dirty"]);
  const files = succeed(ROOT, "cargo", ["package", "--allow-dirty", "--list"]).split("\n");
  assert.ok(files.includes("LICENSE-MIT"));
  assert.deepEqual(
    files.filter((file) => /^(www|node_modules|dist)\//.test(file)),
    [],
  );
});
