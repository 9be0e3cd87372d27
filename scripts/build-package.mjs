// Builds the npm package into dist from the wasm in www/wasm.
// `--no-types` is the quick build for work on the engine: no declarations, no elements and no `mahjong-rules/riichi`.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, bundleModules, WASM_FILE, withoutInlinedWasm } from "./lib/bundle.mjs";
import { writeEmbedScripts } from "./lib/embeds.mjs";
import { notices } from "./lib/notices.mjs";
import { inRoot, say } from "./lib/shell.mjs";
import { RIICHI_ALONE } from "./lib/wasm-builds.mjs";

const ENTRIES = {
  index: "www/entries/index.ts",
  slim: "www/entries/slim.ts",
  locales: "www/locales/index.ts",
  elements: "www/elements/index.ts",
};

function buildModules({ slim, ...inlined }) {
  const commonJs = { format: "cjs", outExtension: { ".js": ".cjs" }, outdir: "dist" };
  const slimOptions = { entryPoints: { slim }, plugins: [withoutInlinedWasm], outdir: "dist" };
  return Promise.all([
    bundleModules({ entryPoints: inlined, outdir: "dist" }),
    bundle({ entryPoints: inlined, ...commonJs }),
    // slim.js is one file, which can be served as it is. Bundlers take the chunks, to drop what a program does not use.
    bundle(slimOptions),
    bundleModules({ ...slimOptions, entryPoints: { "slim.bundler": slim } }),
    bundle({ ...slimOptions, ...commonJs }),
  ]);
}

/** Writes every entry's types, and `mahjong-rules/riichi`, whose types are the main entry's narrowed. */
async function buildTypesAndRiichi() {
  // These load TypeScript, which the quick build can do without.
  const { declarationsOf, writeDeclarations } = await import("./lib/declarations.mjs");
  const { writeChosenGames } = await import("./lib/chosen-games.mjs");
  const names = Object.keys(ENTRIES);
  const declarations = declarationsOf(Object.values(ENTRIES));
  for (const [index, name] of names.entries()) writeDeclarations(inRoot("dist", name), declarations[index]);
  await writeChosenGames(inRoot("dist/riichi"), RIICHI_ALONE, declarations[names.indexOf("index")]);
}

export default async function buildPackage(args = []) {
  say("Building the package");
  rmSync(inRoot("dist"), { recursive: true, force: true });
  const quick = args.includes("--no-types");
  await buildModules(quick ? { index: ENTRIES.index, slim: ENTRIES.slim, locales: ENTRIES.locales } : ENTRIES);
  copyFileSync(WASM_FILE, inRoot("dist/mahjong-rules.wasm"));
  if (quick) return;
  await writeEmbedScripts(inRoot("dist"), { besidePage: false });
  writeFileSync(inRoot("dist/NOTICES.txt"), notices());
  await buildTypesAndRiichi();
}
