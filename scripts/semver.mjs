// Checks that Rust programs written against the last release still compile. It needs the repository's history.
import { Failure, output, run } from "./lib/shell.mjs";
import { ensureSemverChecks } from "./lib/toolchain.mjs";

const LAST_RELEASE = "a70d6fa";

export default function semver() {
  if (!output("git", ["rev-parse", "--verify", `${LAST_RELEASE}^{commit}`]))
    throw new Failure(`This needs the commit ${LAST_RELEASE}. In a shallow clone, run: git fetch --unshallow`);
  run(ensureSemverChecks(), ["semver-checks", "--baseline-rev", LAST_RELEASE, "--release-type", "minor"]);
}
