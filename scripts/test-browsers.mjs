// The smoke tests in Firefox and WebKit. They stand apart from `npm test`, as not every machine can have those.
// `--no-build` takes the site in www/dist as it stands.
import buildSite from "./build-site.mjs";
import { compileWasm } from "./build-wasm.mjs";
import { ensureFirefox, ensureWebKit } from "./lib/other-browsers.mjs";
import { run } from "./lib/shell.mjs";

export default async function testBrowsers(args) {
  ensureFirefox();
  ensureWebKit();
  if (!args.includes("--no-build")) {
    compileWasm();
    await buildSite();
  }
  run(process.execPath, ["--test", "--test-reporter=spec", "tests/smoke/smoke.test.mjs"], { stdio: "inherit" });
}
