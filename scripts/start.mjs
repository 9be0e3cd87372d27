// Builds the site and serves it on $PORT, or on 8080, or on any free port if that one is taken.
import { spawn } from "node:child_process";
import buildSite, { SITE } from "./build-site.mjs";
import { compileWasm } from "./build-wasm.mjs";
import { serve } from "./lib/server.mjs";
import { Failure, inRoot } from "./lib/shell.mjs";

export default async function start(args) {
  compileWasm({ dev: args.includes("--dev") });
  await buildSite(["--quick"]);
  const { PORT } = process.env;
  const { url } = await serve(SITE, { port: Number(PORT ?? 8080) }).catch((error) => {
    if (PORT) throw new Failure(`Cannot serve on port ${PORT}: ${error.message}`);
    return serve(SITE);
  });
  console.log(`\nThe calculator is at ${url} (Ctrl+C stops it)`);
  // The page does not need the light embed script, so it does not wait for it.
  spawn(process.execPath, [inRoot("scripts/run.mjs"), "build-lite"], { stdio: "ignore" });
}
