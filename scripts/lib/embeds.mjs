// Builds what writers embed: the scripts, and the site's pages that use them.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleToText } from "./bundle.mjs";
import { inRoot } from "./shell.mjs";

const BANNER =
  "/*! mahjong-rules: MIT OR Apache-2.0. Includes Preact and fflate (MIT) and tile calligraphy (CC0, OFL); see NOTICES.txt. */";

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The one classic script. It is pure ASCII, so that a page in any encoding reads it alike. */
async function embedScript({ besidePage }) {
  const script = await bundleToText("www/elements/script.ts", {
    format: "iife",
    define: { BESIDE_PAGE: String(besidePage) },
  });
  // esbuild escapes strings, and leaves regular expressions as they are.
  return `${BANNER}\n${script.replace(/[\u0080-\uffff]/g, escaped)}\n`;
}

export async function writeEmbedScripts(folder, { besidePage }) {
  writeFileSync(join(folder, "mahjong.js"), await embedScript({ besidePage }));
}

/** The pages that `writeEmbedPages` writes. */
export const EMBED_PAGES = ["embed.html"];

export async function writeEmbedPages(folder) {
  await bundle({ entryPoints: { embed: "www/elements/frame.ts" }, outdir: folder, minify: true, format: "iife" });
  cpSync(inRoot("www/elements/embed.html"), join(folder, "embed.html"));
}
