// Format, lint and types. `--web` leaves out Rust, and takes the wasm's types from www/wasm as it stands.
import buildWasm from "./build-wasm.mjs";
import { run, runPackage, say } from "./lib/shell.mjs";
import { ensureRustLinters } from "./lib/toolchain.mjs";

const FORMATTED = "**/*.{ts,tsx,mts,mjs,cjs,css}";

export default async function lint(args = []) {
  if (!args.includes("--web")) {
    ensureRustLinters();
    say("rustfmt and clippy");
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--all-targets", "--all-features", "--", "-D", "warnings"]);
    await buildWasm();
  }
  say("Prettier, tsc and ESLint");
  runPackage("prettier/bin/prettier.cjs", ["--check", "--log-level", "warn", FORMATTED]);
  runPackage("typescript/bin/tsc", []);
  runPackage("eslint/bin/eslint.js", ["--max-warnings", "0"]);
}
