// Compiles the reader of notation alone, for mahjong-lite.js.
import { existsSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { targetFolder, withoutHomePaths } from "./build-wasm.mjs";
import { WASM_FILE } from "./lib/bundle.mjs";
import { inRoot, run, runPackage, say } from "./lib/shell.mjs";
import { ensureWasmTools, WASM_TARGET } from "./lib/toolchain.mjs";

export const NOTATION_FILE = inRoot("www/wasm/notation.wasm");

/** Nothing of any game is linked, so the crate is compiled with just one. */
const FEATURES = "mahjong-rules/chosen-games,mahjong-rules/hubei";

/** The engine is compiled for speed, which the reading of a few tiles can do without. */
const SMALLEST = 'profile.release.opt-level="z"';

const WASM_OPT = ["-Oz", "--converge", "--strip-debug", "--strip-producers", "--strip-target-features"];

const isOlder = (file, other) => !existsSync(file) || statSync(file).mtimeMs < statSync(other).mtimeMs;

/** Keeps the reader as new as the engine's wasm, so that the two scripts read alike. */
export function ensureNotation() {
  if (!isOlder(NOTATION_FILE, WASM_FILE)) return;
  say("Compiling the reader of notation");
  const build = ["build", "--quiet", "--release", "--package", "mahjong-rules-notation", "--target", WASM_TARGET];
  run("cargo", [...build, "--features", FEATURES, "--config", SMALLEST, ...withoutHomePaths()], {
    env: ensureWasmTools().env,
  });
  const compiled = join(targetFolder([]), WASM_TARGET, "release", "mahjong_rules_notation.wasm");
  if (isOlder(NOTATION_FILE, compiled))
    runPackage("binaryen/bin/wasm-opt", [compiled, ...WASM_OPT, "--output", NOTATION_FILE]);
  else utimesSync(NOTATION_FILE, new Date(), new Date());
}
