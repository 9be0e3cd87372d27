// What every bundle shares: the package's, the embed script's and the site's.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { deflateRawSync } from "node:zlib";
import * as esbuild from "esbuild";
import { Failure, inRoot, ROOT } from "./shell.mjs";
import { wasmBuild } from "./wasm-builds.mjs";

export const WASM_FILE = wasmBuild().wasm;

const asText = (contents) => ({ contents, loader: "text" });

function readBuilt(file) {
  if (!existsSync(file)) throw new Failure(`${file} is not built. Run \`npm run build:wasm\` first.`);
  return readFileSync(file);
}

const deflatedWasm = (games) =>
  deflateRawSync(readBuilt(wasmBuild(games).wasm), { level: 9, memLevel: 9 }).toString("base64");

/** The output of one minified bundle. */
export async function bundleToText(entry, options) {
  const { outputFiles } = await bundle({ entryPoints: [entry], minify: true, write: false, ...options });
  return outputFiles[0].text.trim();
}

/** The modules that www/modules.d.ts declares. */
const GENERATED = {
  "generated:wasm": deflatedWasm,
  "generated:worker": (games) => bundleToText("www/api/pool/worker.ts", { format: "iife", games }),
};

const generatedModules = (games) => ({
  name: "generated-modules",
  setup(build) {
    build.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "generated" }));
    build.onLoad({ filter: /./, namespace: "generated" }, async ({ path }) => asText(await GENERATED[path](games)));
  },
});

/** A stylesheet that a script imports arrives as minified text, ready for a shadow root. */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "import-statement") return undefined;
      const found = await build.resolve(path, { kind: "import-rule", resolveDir });
      return { path: found.path, errors: found.errors, suffix: "?text" };
    });
    build.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) =>
      suffix ? asText(await bundleToText(path)) : undefined,
    );
  },
};

/**
 * wasm-bindgen's glue holds one instance for good, so it is wrapped in a function that makes a fresh copy. Its default
 * export is left out: that fetches a file beside the module, which users' bundlers would try to resolve.
 */
const renewableGlue = (games) => ({
  name: "renewable-glue",
  setup(build) {
    build.onResolve({ filter: /^generated:glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
    build.onLoad({ filter: /./, namespace: "glue" }, async () => {
      const glue = readBuilt(wasmBuild(games).glue)
        .toString()
        .replace(", __wbg_init as default", "")
        .replace("import.meta.url", "undefined");
      if (glue.includes("as default")) throw new Error("wasm-bindgen's output has changed its form");
      const { code } = await esbuild.transform(glue, { format: "iife", globalName: "glue" });
      return { contents: `export default function newGlue({ TextDecoder, TextEncoder }) {\n${code}\nreturn glue;\n}` };
    });
  },
});

/** For a bundle that is given its wasm as a file, through `init`. */
export const withoutInlinedWasm = {
  name: "without-inlined-wasm",
  setup(build) {
    build.onResolve({ filter: /\/wasm-inlined(\.[jt]s)?$/ }, () => ({ path: inRoot("www/api/wasm-absent.ts") }));
  },
};

/** esbuild's `build`. With `games`, the bundle takes the wasm that was compiled with only those. */
export function bundle({ plugins = [], games, ...options }) {
  return esbuild.build({
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    target: ["es2022", "chrome115", "firefox115", "safari16.4"],
    loader: { ".svg": "text" },
    logLevel: "warning",
    plugins: [...plugins, renewableGlue(games), generatedModules(games), stylesAsText],
    ...options,
  });
}

/** As entry points, these get a chunk each. A user's bundler can then drop the picture's words whole, where it could not one by one. */
const KEPT_APART = { "apart/engine": "www/api/index.ts", "apart/picture": "www/app/embed/render-svg.ts" };

/** Writes entry points of the package as ES modules, with what they share in chunks. */
export async function bundleModules({ entryPoints, ...options }) {
  const split = { splitting: true, chunkNames: "chunks/[hash]", write: false };
  const { outputFiles } = await bundle({ entryPoints: { ...entryPoints, ...KEPT_APART }, ...split, ...options });
  for (const { path, contents } of outputFiles.filter((file) => basename(dirname(file.path)) !== "apart")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
}
