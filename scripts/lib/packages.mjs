import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, attempt, Failure, say } from "./shell.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Installs the development packages of `folder`, unless each is there in the version that its lock file names. */
export function ensurePackages(folder = ROOT) {
  const { packages } = readJson(join(folder, "package-lock.json"));
  const isInstalled = (name) => {
    const manifest = join(folder, "node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  };
  if (Object.keys(packages[""].devDependencies).every(isInstalled)) return;
  say("Fetching npm packages");
  if (!attempt("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: folder })) {
    throw new Failure(`The npm packages could not be fetched. Run \`npm ci\` in ${folder}.`);
  }
}
