// The last release, which checks and benchmarks compare with. It comes from the repository's history.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, inCache, output, ROOT, run, say } from "./shell.mjs";

export const LAST_RELEASE = "a70d6fa";

export function ensureHistory() {
  if (!output("git", ["rev-parse", "--verify", `${LAST_RELEASE}^{commit}`]))
    throw new Failure(`This needs the commit ${LAST_RELEASE}. In a shallow clone, run: git fetch --unshallow`);
}

/** The entry of that release's package, which is built on first use. */
export function releasedPackage() {
  const folder = inCache("releases", LAST_RELEASE);
  const entry = join(folder, "dist", "index.js");
  if (existsSync(entry)) return entry;
  ensureHistory();
  say(`Building the package of ${LAST_RELEASE} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  run("git", ["clone", "--quiet", "--no-checkout", ROOT, folder]);
  run("git", ["checkout", "--quiet", LAST_RELEASE], { cwd: folder });
  for (const task of ["build:wasm", "build:package"]) run("npm", ["run", task], { cwd: folder });
  return entry;
}
