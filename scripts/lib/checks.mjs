// The checks that `npm run lint`, `npm run check` and `npm test` are made of.
import { readdirSync } from "node:fs";
import { inRoot, run, runPackage } from "./shell.mjs";
import { ensureRustLinters } from "./toolchain.mjs";

const FORMATTED = "**/*.{ts,tsx,mts,mjs,cjs,css}";
const VISIBLE = { stdio: "inherit" };

export function rustfmt() {
  ensureRustLinters();
  run("cargo", ["fmt", "--all", "--check"]);
}

export function clippy() {
  ensureRustLinters();
  run("cargo", ["clippy", "--all-targets", "--all-features", "--", "-D", "warnings"]);
}

export const prettier = () => runPackage("prettier/bin/prettier.cjs", ["--check", "--log-level", "warn", FORMATTED]);

/** It takes the wasm's types from www/wasm as it stands, and so does ESLint. */
export const tsc = () => runPackage("typescript/bin/tsc", []);

export const eslint = () => runPackage("eslint/bin/eslint.js", ["--max-warnings", "0"]);

export const rustTests = (...args) => run("cargo", ["test", "--all-features", ...args], VISIBLE);

export const testsIn = (folder) =>
  readdirSync(inRoot(folder))
    .filter((name) => name.endsWith(".test.mjs"))
    .map((name) => `${folder}/${name}`);

export const nodeTests = (files) => run(process.execPath, ["--test", "--test-reporter=spec", ...files], VISIBLE);
