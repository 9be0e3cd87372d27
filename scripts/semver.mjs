// Checks that Rust programs written against the last release still compile.
import { ensureHistory, LAST_RELEASE } from "./lib/last-release.mjs";
import { run } from "./lib/shell.mjs";
import { ensureSemverChecks } from "./lib/toolchain.mjs";

export default function semver() {
  ensureHistory();
  run(ensureSemverChecks(), ["semver-checks", "--baseline-rev", LAST_RELEASE, "--release-type", "minor"]);
}
