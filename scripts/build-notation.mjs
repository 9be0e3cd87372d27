// Compiles the reader of notation alone, for mahjong-lite.js.
import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder, withoutHomePaths } from "./build-wasm.mjs";
import { WASM_FILE } from "./lib/bundle.mjs";
import { inRoot, run, say } from "./lib/shell.mjs";
import { ensureWasmTools, WASM_TARGET } from "./lib/toolchain.mjs";

export const NOTATION_FILE = inRoot("www/wasm/notation.wasm");

/** Nothing of any game is linked, so the crate is compiled with just one. */
const FEATURES = "mahjong-rules/chosen-games,mahjong-rules/hubei";

/** The engine is compiled for speed, which the reading of a few tiles can do without. */
const SMALLEST = 'profile.release.opt-level="z"';

/** The standard library's ways into a panic. None of them returns. */
const PANICS = /(core|alloc).*(panicking|_fail|capacity_overflow|handle_error|handle_alloc_error)/;

/** The functions of `Display` and `Debug`, and `fmt::write`, which only errors use. Each returns 0 for `Ok`. */
const FORMATTING = /(Display|Debug)(\$GT\$)?3fmt|4core3fmt5write/;

/** Nobody reads a message here. So a panic traps at once, an error quotes nothing, and the code that words them drops out. */
async function shrunk(bytes) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(bytes);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, results } = binaryen.getFunctionInfo(each);
    if (PANICS.test(name)) binaryen.Function.setBody(each, module.unreachable());
    else if (FORMATTING.test(name) && results === binaryen.i32) binaryen.Function.setBody(each, module.i32.const(0));
  }
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}

const isOlder = (file, other) => !existsSync(file) || statSync(file).mtimeMs < statSync(other).mtimeMs;

/** Keeps the reader as new as the engine's wasm, so that the two scripts read alike. */
export async function ensureNotation() {
  if (!isOlder(NOTATION_FILE, WASM_FILE)) return;
  say("Compiling the reader of notation");
  const build = ["build", "--quiet", "--release", "--package", "mahjong-rules-notation", "--target", WASM_TARGET];
  run("cargo", [...build, "--features", FEATURES, "--config", SMALLEST, ...withoutHomePaths()], {
    env: ensureWasmTools().env,
  });
  const compiled = join(targetFolder([]), WASM_TARGET, "release", "mahjong_rules_notation.wasm");
  if (isOlder(NOTATION_FILE, compiled)) writeFileSync(NOTATION_FILE, await shrunk(readFileSync(compiled)));
  else utimesSync(NOTATION_FILE, new Date(), new Date());
}
