// Builds the package and times it beside other libraries, which only this script installs. Arguments name benchmarks.
import buildPackage from "./build-package.mjs";
import { compileWasm } from "./build-wasm.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { inRoot, run } from "./lib/shell.mjs";

export default async function bench(args) {
  ensurePackages(inRoot("benches/peers"));
  compileWasm();
  await buildPackage(["--no-types"]);
  run(process.execPath, ["benches/run.mjs", ...args], { stdio: "inherit" });
}
