// The quick tier: the rules, the types, the crossing, the words and the page's model. It opens no browser.
import buildPackage from "./build-package.mjs";
import { compileWasm } from "./build-wasm.mjs";
import { nodeTests, prettier, rustfmt, rustTests, testsIn, tsc } from "./lib/checks.mjs";
import { runStages } from "./lib/stages.mjs";

const PACKAGE_TESTS = ["crossing", "locales", "meanings", "price-fields", "table"].map(
  (name) => `tests/package/${name}.test.mjs`,
);

export default function check() {
  return runStages({
    rustfmt,
    Prettier: prettier,
    "Rust tests, without the examples in comments": () => rustTests("--tests", "--quiet"),
    "wasm, without wasm-opt": () => compileWasm({ optimised: false }),
    tsc,
    "package, without types": () => buildPackage(["--no-types"]),
    "Node tests": () => nodeTests([...testsIn("tests/structure"), ...testsIn("tests/model"), ...PACKAGE_TESTS]),
  });
}
