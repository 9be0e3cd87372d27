// npm runs this before it packs the package, and when it installs it from a git URL.
import { resolve } from "node:path";
import buildPackage from "./build-package.mjs";
import buildWasm from "./build-wasm.mjs";
import { ROOT } from "./lib/shell.mjs";

/** It also runs on `npm install` in a checkout, where nobody has asked for a build. */
function isInstallInCheckout({ npm_command: command, npm_config_user_agent: agent = "", INIT_CWD: folder = "" }) {
  return agent.startsWith("npm/") && ["install", "ci"].includes(command) && resolve(folder) === resolve(ROOT);
}

export default async function prepare() {
  // npm 10 runs this even under `npm pack --ignore-scripts`.
  if (isInstallInCheckout(process.env) || process.env.npm_config_ignore_scripts === "true") return;
  await buildWasm();
  await buildPackage();
}
