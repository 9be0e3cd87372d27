// Builds the npm package into dist from the wasm in www/wasm.
// `--no-types` is the quick build for work on the engine: no declarations, and no elements.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, WASM_FILE, withoutInlinedWasm } from "./lib/bundle.mjs";
import { writeEmbedScripts } from "./lib/embeds.mjs";
import { notices } from "./lib/notices.mjs";
import { inRoot, say } from "./lib/shell.mjs";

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
    bundle({ entryPoints: inlined, splitting: true, chunkNames: "chunks/[hash]", outdir: "dist" }),
    bundle({ entryPoints: inlined, ...commonJs }),
    bundle(slimOptions),
    bundle({ ...slimOptions, ...commonJs }),
  ]);
}

async function buildTypes() {
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  const entries = Object.values(ENTRIES).map((path) => ({ filePath: inRoot(path), output }));
  const declarations = generateDtsBundle(entries, { preferredConfigPath: inRoot("tsconfig.json") });
  for (const [index, name] of Object.keys(ENTRIES).entries()) {
    for (const extension of ["d.ts", "d.cts"])
      writeFileSync(inRoot("dist", `${name}.${extension}`), declarations[index]);
  }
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
  await buildTypes();
}
