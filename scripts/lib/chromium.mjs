import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { aptInstall } from "./apt.mjs";
import { attempt, Failure, inRoot, say, which } from "./shell.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function find() {
  const candidates = [process.env.CHROMIUM, ...NAMES.map((name) => which(name)), MAC_CHROME, chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

/** The path of a Chromium, which is fetched if the machine has none. */
export function ensureChromium() {
  if (!find()) aptInstall(["chromium"]);
  if (!find()) {
    say("Fetching Playwright's Chromium");
    attempt(process.execPath, [inRoot("node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium"]);
  }
  const path = find();
  if (path) return path;
  throw new Failure("The browser tests need Chromium or Chrome. Install one on PATH, or set CHROMIUM to its path.");
}
