import { readdirSync } from "node:fs";
import build from "./build.mjs";
import { ensureChromium } from "./lib/chromium.mjs";
import { inRoot, run, say } from "./lib/shell.mjs";
import lint from "./lint.mjs";
import checkSizes from "./size.mjs";

const SUITES = ["tests/package", "tests/model", "tests/browser", "tests/packaging"];
const VISIBLE = { stdio: "inherit" };

export default async function test() {
  ensureChromium();
  await lint();
  say("Rust tests");
  run("cargo", ["test", "--all-features"], VISIBLE);
  await build();
  for (const suite of SUITES) {
    say(suite);
    const files = readdirSync(inRoot(suite)).filter((name) => name.endsWith(".test.mjs"));
    run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => `${suite}/${name}`)], VISIBLE);
  }
  checkSizes();
}
