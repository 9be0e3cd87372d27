// Builds what writers embed: the scripts, and the site's pages that use them.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ensureNotation, NOTATION_FILE } from "../build-notation.mjs";
import { bundle, bundleToText } from "./bundle.mjs";
import { inRoot } from "./shell.mjs";
import { importSource } from "./source.mjs";

const banner = (included) =>
  `/*! mahjong-rules: MIT OR Apache-2.0. Includes ${included} (MIT) and outlines of tiles and text (CC0, OFL); see NOTICES.txt. */`;

/** It goes before all the code, as gzip makes less of the two when they are mixed. */
const notationWasm = () =>
  `const NOTATION_WASM="${deflateRawSync(readFileSync(NOTATION_FILE), { level: 9, memLevel: 9 }).toString("base64")}";`;

/** `has` is a function of the global `MahjongRules`. A page that has it already has no use for the script. */
const FULL = { name: "mahjong.js", entry: "www/entries/script.ts", has: "score", included: "Preact and fflate" };
const LIGHT = {
  name: "mahjong-lite.js",
  entry: "www/entries/lite.ts",
  has: "mount",
  included: "fflate",
  preamble: notationWasm,
};

/** A figure names its house rules and never explains them, and the explanations are most of their words. */
const optionNamesOnly = {
  name: "option-names-only",
  setup(build) {
    build.onResolve({ filter: /\/games\/index\.js$/ }, ({ path, importer }) =>
      /locales[\\/]options/.test(importer) ? { path, namespace: "option-names" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "option-names" }, async () => {
      const { GAME_OPTIONS } = await importSource("locales/games/index");
      const unsaid = ["description", "nicknames"];
      const json = JSON.stringify(GAME_OPTIONS, (key, value) => (unsaid.includes(key) ? undefined : value));
      return { contents: `export const GAME_OPTIONS = ${json};` };
    });
  },
};

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A classic script. It is pure ASCII, so that a page in any encoding reads it alike. */
async function embedScript({ entry, has, included, preamble }, besidePage) {
  const script = await bundleToText(entry, {
    format: "iife",
    define: { BESIDE_PAGE: String(besidePage) },
    plugins: [optionNamesOnly],
  });
  // esbuild escapes strings, and leaves regular expressions as they are.
  const ascii = script.replace(/[\u0080-\uffff]/g, escaped);
  // Each pasted snippet brings its own script line. The first serves them all, and the others run nothing.
  return `${banner(included)}\nglobalThis.MahjongRules?.${has}||function(){"use strict";${preamble?.() ?? ""}${ascii}\n}();\n`;
}

export async function writeLightScript(folder, { besidePage }) {
  ensureNotation();
  writeFileSync(join(folder, LIGHT.name), await embedScript(LIGHT, besidePage));
}

/** With `quick`, the full script stands in for the light one, which does nothing that it cannot. */
export async function writeEmbedScripts(folder, { besidePage, quick = false }) {
  writeFileSync(join(folder, FULL.name), await embedScript(FULL, besidePage));
  if (quick) cpSync(join(folder, FULL.name), join(folder, LIGHT.name));
  else await writeLightScript(folder, { besidePage });
}

/** The pages that `writeEmbedPages` writes. */
export const EMBED_PAGES = ["embed.html", "article-en.html", "article-ja.html", "article-zh-Hans.html"];

export async function writeEmbedPages(folder) {
  const entryPoints = { embed: "www/entries/iframe.ts", article: "www/article/article.css" };
  await bundle({ entryPoints, outdir: folder, minify: true, format: "iife" });
  cpSync(inRoot("www/elements/embed.html"), join(folder, "embed.html"));
  const { articleFiles } = await importSource("article/article");
  for (const [name, text] of Object.entries(articleFiles())) writeFileSync(join(folder, name), text);
}
