// Builds the static site into www/dist from the wasm in www/wasm.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { bundle } from "./lib/bundle.mjs";
import { inRoot, say } from "./lib/shell.mjs";

export const SITE = inRoot("www/dist");

/** The worker learns what to keep offline, and a version that changes when any of it does. */
function buildServiceWorker() {
  const files = readdirSync(SITE).sort();
  const digest = files.reduce((hash, file) => hash.update(readFileSync(`${SITE}/${file}`)), createHash("sha256"));
  return bundle({
    entryPoints: { "service-worker": "www/app/service-worker.ts" },
    outdir: SITE,
    format: "iife",
    minify: true,
    define: { SITE_FILES: JSON.stringify(files), SITE_VERSION: JSON.stringify(digest.digest("hex").slice(0, 16)) },
  });
}

export default async function buildSite() {
  say("Building the site");
  rmSync(SITE, { recursive: true, force: true });
  const styles = existsSync(inRoot("www/app/page.css")) ? { page: "www/app/page.css" } : {};
  await bundle({ entryPoints: { app: "www/app/main.ts", ...styles }, outdir: SITE, minify: true, charset: "utf8" });
  cpSync(inRoot("www/index.html"), `${SITE}/index.html`);
  if (existsSync(inRoot("www/public"))) cpSync(inRoot("www/public"), SITE, { recursive: true });
  if (existsSync(inRoot("www/app/service-worker.ts"))) await buildServiceWorker();
}
