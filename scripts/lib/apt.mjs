import { attempt, say, which } from "./shell.mjs";

/** Installs Debian packages, where that needs no password. The caller looks for what they should have brought. */
export function aptInstall(packages, flags = []) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  say(`Installing ${packages.join(" and ")} with apt`);
  attempt("apt-get", ["update", "-qq"]);
  attempt("apt-get", ["install", "-qq", "--yes", ...flags, ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
