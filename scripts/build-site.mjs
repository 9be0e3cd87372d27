// Builds the static site into www/dist from the wasm in www/wasm.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./lib/bundle.mjs";
import { embedScript } from "./lib/embed-script.mjs";
import { notices } from "./lib/notices.mjs";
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
  await bundle({ entryPoints: { app: "www/app/main.ts", page: "www/app/page.css" }, outdir: SITE, minify: true, charset: "utf8" });
  await bundle({ entryPoints: { embed: "www/elements/frame.ts" }, outdir: SITE, minify: true, format: "iife" });
  writeFileSync(`${SITE}/mahjong.js`, await embedScript({ besidePage: true }));
  writeFileSync(`${SITE}/NOTICES.txt`, notices());
  cpSync(inRoot("www/index.html"), `${SITE}/index.html`);
  cpSync(inRoot("www/elements/embed.html"), `${SITE}/embed.html`);
  cpSync(inRoot("www/public"), SITE, { recursive: true });
  await buildServiceWorker();
}
