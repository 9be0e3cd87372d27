// Compiles the crate into www/wasm: with every game, and with Riichi alone. `--dev` is quick to build and slow to run.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ROOT, run, runPackage, say } from "./lib/shell.mjs";
import { ensureWasmTools, WASM_TARGET } from "./lib/toolchain.mjs";
import { RIICHI_ALONE, wasmBuild } from "./lib/wasm-builds.mjs";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];
// The stack lies lowest in memory and never reaches the first kilobyte, so that is unused.
const PASSES = [
  "--low-memory-unused",
  "-O3",
  "--flexible-inline-max-function-size=60",
  "--inline-functions-with-loops",
  "--strip-debug",
  "--strip-producers",
];
const WASM_OPT = [...PASSES, ...FEATURES.map((feature) => `--enable-${feature}`)];

/** Panic messages name source files, and should not name the builder's home. */
export function withoutHomePaths() {
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`];
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/** Each choice of games has a target folder of its own. In a shared one, Cargo would link again at every switch. */
export function targetFolder(games) {
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
  return games.length > 0 ? join(target, "games", games.join("-")) : target;
}

/** wasm-opt is the slowest step, so its last output is kept, named for its input. */
function optimise(file, target) {
  const digest = createHash("sha256").update(readFileSync(file)).update(`${WASM_OPT}`).digest("hex");
  const kept = join(target, "wasm-opt", `${digest}.wasm`);
  if (existsSync(kept)) return copyFileSync(kept, file);
  say("Optimising the wasm");
  runPackage("binaryen/bin/wasm-opt", [file, ...WASM_OPT, "--output", file]);
  rmSync(dirname(kept), { recursive: true, force: true });
  mkdirSync(dirname(kept), { recursive: true });
  copyFileSync(file, kept);
}

/** Compiles one wasm, with only `games` if any are named. */
export function compileWasm({ games = [], dev = false, optimised = !dev } = {}) {
  const { wasmPack, env } = ensureWasmTools();
  const { folder, wasm } = wasmBuild(games);
  const target = targetFolder(games);
  say(`Compiling the wasm with ${games.join(", ") || "every game"}`);
  const build = ["--log-level", "error", "build", dev ? "--dev" : "--release", "--mode", "no-install"];
  const output = ["--target", "web", "--out-dir", folder, "--out-name", "mahjong_rules", "--no-pack", "--no-opt"];
  const features = games.length > 0 ? ["chosen-games", ...games] : [];
  const cargo = [...withoutHomePaths(), ...features.map((feature) => `--features=mahjong-rules/${feature}`)];
  run(wasmPack, [...build, ...output, "scripts/wasm-link", "--", ...cargo], {
    env: { ...env, CARGO_TARGET_DIR: target },
  });
  if (optimised) optimise(wasm, target);
}

export default function buildWasm(args = []) {
  const dev = args.includes("--dev");
  compileWasm({ dev });
  compileWasm({ dev, games: RIICHI_ALONE });
}
