import buildPackage from "./build-package.mjs";
import buildSite from "./build-site.mjs";
import buildWasm from "./build-wasm.mjs";
import { nodeTests, rustTests, testsIn } from "./lib/checks.mjs";
import { ensureChromium } from "./lib/chromium.mjs";
import { runStages } from "./lib/stages.mjs";
import { RUST_LINTS, WEB_LINTS } from "./lint.mjs";
import checkSizes from "./size.mjs";

const SUITES = ["tests/structure", "tests/package", "tests/model", "tests/browser", "tests/packaging"];

export default function test() {
  ensureChromium();
  return runStages({
    ...RUST_LINTS,
    wasm: buildWasm,
    ...WEB_LINTS,
    "Rust tests": rustTests,
    package: buildPackage,
    site: buildSite,
    ...Object.fromEntries(SUITES.map((suite) => [suite, () => nodeTests(testsIn(suite))])),
    sizes: checkSizes,
  });
}
