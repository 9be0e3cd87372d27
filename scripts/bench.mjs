// Builds the package and times it beside other libraries, which only this script installs. Arguments name benchmarks.
import { existsSync } from "node:fs";
import buildPackage from "./build-package.mjs";
import buildWasm from "./build-wasm.mjs";
import { inRoot, run, say } from "./lib/shell.mjs";

export default async function bench(args) {
  if (!existsSync(inRoot("benches/peers/node_modules"))) {
    say("Installing the libraries to compare with");
    run("npm", ["ci", "--ignore-scripts"], { cwd: inRoot("benches/peers") });
  }
  buildWasm();
  await buildPackage(["--no-types"]);
  run(process.execPath, ["benches/run.mjs", ...args], { stdio: "inherit" });
}
