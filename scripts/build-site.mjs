// Builds the static site into www/dist from the wasm in www/wasm. `--quick` leaves the light embed script to build-lite.mjs.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, WASM_FILE, withoutInlinedWasm } from "./lib/bundle.mjs";
import { EMBED_PAGES, writeEmbedPages, writeEmbedScripts } from "./lib/embeds.mjs";
import { notices } from "./lib/notices.mjs";
import { inRoot, say } from "./lib/shell.mjs";

export const SITE = inRoot("www/dist");

const PAGES = ["index.html", ...EMBED_PAGES];

/** A name that changes when any file of the site does. */
function releaseOf(files) {
  const digest = files.reduce((hash, file) => hash.update(readFileSync(`${SITE}/${file}`)), createHash("sha256"));
  return digest.digest("hex").slice(0, 16);
}

/** A page asks for the scripts, styles and wasm of its own release, so that no cache hands it another's. */
function pinToRelease(page, release) {
  const html = readFileSync(`${SITE}/${page}`, "utf8");
  writeFileSync(
    `${SITE}/${page}`,
    html.replace(/(?<=(?:src|href)="[\w-]+\.(?:js|css|wasm))"/g, `?release=${release}"`),
  );
}

function buildServiceWorker(files, release) {
  return bundle({
    entryPoints: { "service-worker": "www/app/service-worker.ts" },
    outdir: SITE,
    format: "iife",
    minify: true,
    define: { SITE_FILES: JSON.stringify(files), SITE_RELEASE: JSON.stringify(release) },
  });
}

export default async function buildSite(args = []) {
  say("Building the site");
  rmSync(SITE, { recursive: true, force: true });
  await bundle({
    entryPoints: { app: "www/app/main.ts", page: "www/app/page.css" },
    outdir: SITE,
    minify: true,
    charset: "utf8",
    splitting: true,
    // The service worker knows a chunk by this name.
    chunkNames: "chunk-[hash]",
    plugins: [withoutInlinedWasm],
  });
  cpSync(WASM_FILE, `${SITE}/mahjong-rules.wasm`);
  await writeEmbedPages(SITE);
  await writeEmbedScripts(SITE, { besidePage: true, quick: args.includes("--quick") });
  writeFileSync(`${SITE}/NOTICES.txt`, notices());
  cpSync(inRoot("www/index.html"), `${SITE}/index.html`);
  cpSync(inRoot("www/public"), SITE, { recursive: true });
  const files = readdirSync(SITE).sort();
  const release = releaseOf(files);
  for (const page of PAGES) pinToRelease(page, release);
  await buildServiceWorker(files, release);
}
