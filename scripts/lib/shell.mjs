import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const WINDOWS = process.platform === "win32";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const inRoot = (...parts) => join(ROOT, ...parts);

/** A fault that is reported by its message alone. */
export class Failure extends Error {}

export const say = (text) => console.error(`> ${text}`);

function userCache() {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  if (WINDOWS) return process.env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local");
  return process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
}

/** A path among the fetched tools, which all checkouts share. */
export const inCache = (...parts) => join(userCache(), "mahjong-rules", ...parts);

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of a program in one of `folders`, or undefined. */
export function which(name, folders = (process.env.PATH ?? "").split(delimiter)) {
  return folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)).find(isExecutable);
}

/** Runs a program in sight of the user, and tells whether it succeeded. Standard output stays free for npm's JSON. */
export function attempt(command, args, options = {}) {
  const shell = WINDOWS && command === "npm";
  return spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], shell, ...options }).status === 0;
}

export function run(command, args, options) {
  if (!attempt(command, args, options)) throw new Failure(`Failed: ${command} ${args.join(" ")}`);
}

/** Runs a script of an installed npm package, given by its path under node_modules. */
export const runPackage = (script, args) => run(process.execPath, [inRoot("node_modules", script), ...args]);

/** What a program prints, or undefined if it is missing or fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}
