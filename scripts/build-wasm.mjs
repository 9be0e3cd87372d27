// Compiles the crate into www/wasm. `--dev` is quick to build, and large and slow to run.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { WASM_FILE } from "./lib/bundle.mjs";
import { inRoot, ROOT, run, runPackage, say } from "./lib/shell.mjs";
import { ensureWasmTools, WASM_TARGET } from "./lib/toolchain.mjs";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];
// The stack lies lowest in memory and never reaches the first kilobyte, so that is unused.
const PASSES = ["--low-memory-unused", "--gufa", "-Oz", "-Oz", "--strip-debug", "--strip-producers"];
const WASM_OPT = [...PASSES, ...FEATURES.map((feature) => `--enable-${feature}`)];

/** Panic messages name source files, and should not name the builder's home. */
function withoutHomePaths() {
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`];
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/** wasm-opt is the slowest step, so its last output is kept, named for its input. */
function optimise() {
  const digest = createHash("sha256").update(readFileSync(WASM_FILE)).update(`${WASM_OPT}`).digest("hex");
  const kept = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "wasm-opt", `${digest}.wasm`);
  if (existsSync(kept)) return copyFileSync(kept, WASM_FILE);
  say("Optimising the wasm");
  runPackage("binaryen/bin/wasm-opt", [WASM_FILE, ...WASM_OPT, "--output", WASM_FILE]);
  rmSync(dirname(kept), { recursive: true, force: true });
  mkdirSync(dirname(kept), { recursive: true });
  copyFileSync(WASM_FILE, kept);
}

export default function buildWasm(args = []) {
  const dev = args.includes("--dev");
  const { wasmPack, env } = ensureWasmTools();
  say("Compiling the wasm");
  const output = [
    "--target",
    "web",
    "--out-dir",
    inRoot("www/wasm"),
    "--out-name",
    "mahjong_rules",
    "--no-pack",
    "--no-opt",
  ];
  run(
    wasmPack,
    [
      "--log-level",
      "error",
      "build",
      dev ? "--dev" : "--release",
      "--mode",
      "no-install",
      ...output,
      "scripts/wasm-link",
      "--",
      ...withoutHomePaths(),
    ],
    { env },
  );
  if (!dev) optimise();
}
