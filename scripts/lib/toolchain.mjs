// Finds the Rust tools, and fetches into the user's cache those that are missing.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { attempt, Failure, inCache, inRoot, output, say, which } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const SEMVER_CHECKS = "0.51";
const RUSTUP_PATIENCE_MS = 180_000;

const cached = (folder, program) => which(program, [inCache(folder, "bin")]);

function fromConda(folder, packages) {
  if (!which("micromamba")) return false;
  say(`Fetching ${packages.join(" and ")} from conda-forge into ${inCache(folder)}`);
  return attempt("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    inCache(folder),
    "--channel",
    "conda-forge",
    ...packages,
  ]);
}

function fromCrates(folder, args) {
  say(`Building ${args[0]} into ${inCache(folder)}; this takes a few minutes, once`);
  // These tools run for a second a build, so full optimisation would cost more than it saves.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "1", CARGO_PROFILE_DEV_DEBUG: "false" };
  return attempt("cargo", ["install", ...args, "--root", inCache(folder)], { env });
}

function hasWasmTarget(rustc) {
  const libraries = rustc && output(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]);
  return Boolean(libraries) && existsSync(libraries);
}

function wasmCompiler() {
  const folder = `rust-${CONDA_RUST}`;
  const find = () => [which("rustc"), cached(folder, "rustc")].find(hasWasmTarget);
  if (!find() && which("rustup")) {
    say(`Adding the ${WASM_TARGET} target with rustup`);
    attempt("rustup", ["target", "add", WASM_TARGET], { timeout: RUSTUP_PATIENCE_MS });
  }
  if (!find()) fromConda(folder, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
  return find() ?? missing(`Rust's ${WASM_TARGET} target`, `rustup target add ${WASM_TARGET}`);
}

function wasmPack() {
  const find = () => which("wasm-pack") ?? cached("wasm-pack", "wasm-pack");
  if (!find() && !fromConda("wasm-pack", ["wasm-pack"])) fromCrates("wasm-pack", ["wasm-pack"]);
  return find() ?? missing("wasm-pack", "cargo install wasm-pack");
}

/** The program has to be of the very version of the library that the crate links. */
function wasmBindgen() {
  const [, version] = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readFileSync(inRoot("Cargo.lock"), "utf8"));
  const folder = `wasm-bindgen-${version}`;
  const fits = (path) => path && output(path, ["--version"])?.split(" ")[1] === version;
  const find = () => [which("wasm-bindgen"), cached(folder, "wasm-bindgen")].find(fits);
  // Its default features are TLS for another of its programs, which is slow to compile.
  if (!find())
    fromCrates(folder, ["wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen", "--no-default-features"]);
  return find() ?? missing(`wasm-bindgen ${version}`, `cargo install wasm-bindgen-cli --version ${version}`);
}

function missing(tool, command) {
  throw new Failure(`${tool} is missing and could not be fetched. Install it with: ${command}`);
}

export function requireRust() {
  if (!which("cargo")) throw new Failure("Rust is missing. Install it from https://rustup.rs and run this again.");
}

/** Makes sure of `cargo fmt` and `cargo clippy`. */
export function ensureRustLinters() {
  requireRust();
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (output("cargo", [command, "--version"])) continue;
    say(`Adding ${component} with rustup`);
    if (!attempt("rustup", ["component", "add", component])) missing(component, `rustup component add ${component}`);
  }
}

/** The wasm-pack program, and an environment in which it finds all that it needs. */
export function ensureWasmTools() {
  requireRust();
  const [rustc, pack, bindgen] = [wasmCompiler(), wasmPack(), wasmBindgen()];
  const PATH = [dirname(bindgen), dirname(rustc), process.env.PATH].join(delimiter);
  return { wasmPack: pack, env: { ...process.env, PATH } };
}

/** Firefox's WebDriver server, which Debian does not package. */
export function ensureGeckodriver() {
  const find = () => which("geckodriver") ?? cached("geckodriver", "geckodriver");
  if (!find() && !fromConda("geckodriver", ["geckodriver"])) fromCrates("geckodriver", ["geckodriver", "--locked"]);
  return find() ?? missing("geckodriver", "cargo install geckodriver");
}

/** Each version reads the rustdoc output of only a few versions of Rust, so one found on PATH must be of ours. */
export function ensureSemverChecks() {
  requireRust();
  const program = "cargo-semver-checks";
  const folder = `${program}-${SEMVER_CHECKS}`;
  const fits = (path) => path && output(path, ["--version"])?.includes(` ${SEMVER_CHECKS}.`);
  const find = () => [which(program), cached(folder, program)].find(fits);
  const args = [program, "--version", `^${SEMVER_CHECKS}`, "--locked"];
  // It is a large program, and far quicker to build without optimisation.
  if (!find()) fromCrates(folder, [...args, "--debug"]);
  return find() ?? missing(program, `cargo install ${args.join(" ")}`);
}
