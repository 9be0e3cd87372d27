// Format, lint and types. `--web` leaves out Rust, and takes the wasm's types from www/wasm as it stands.
import { compileWasm } from "./build-wasm.mjs";
import { clippy, eslint, prettier, rustfmt, tsc } from "./lib/checks.mjs";
import { runStages } from "./lib/stages.mjs";

export const RUST_LINTS = { rustfmt, clippy };
export const WEB_LINTS = { Prettier: prettier, tsc, ESLint: eslint };

export default function lint(args = []) {
  return runStages(args.includes("--web") ? WEB_LINTS : { ...RUST_LINTS, wasm: compileWasm, ...WEB_LINTS });
}
