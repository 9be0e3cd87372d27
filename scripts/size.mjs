// Sounds an alarm when a download outgrows its usual size, gzipped. Move an alarm rather than bend code to it.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { Failure, inRoot, ROOT } from "./lib/shell.mjs";

/** What a user's bundler makes of a program that imports these names from the built package. */
export async function userBundle(entry, names) {
  const stdin = { contents: `export { ${names.join(", ")} } from "${entry}";`, resolveDir: ROOT };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    logLevel: "error",
    write: false,
    // Inside node_modules, where a user has the package, esbuild gives no such warning.
    logOverride: { "ignored-bare-import": "silent" },
  });
  return outputFiles[0].text;
}

const file = (path, kib) => ({ name: path, kib, read: () => readFileSync(inRoot(path)) });
const scoreFrom = (entry, kib) => ({ name: `score from ${entry}`, kib, read: () => userBundle(entry, ["score"]) });

const ALARMS = [
  scoreFrom("mahjong-rules", 420),
  scoreFrom("mahjong-rules/riichi", 315),
  file("dist/mahjong-rules.wasm", 410),
  file("dist/mahjong.js", 570),
  file("dist/mahjong-lite.js", 53),
];

export default async function checkSizes() {
  const over = [];
  for (const { name, kib, read } of ALARMS) {
    const size = gzipSync(await read(), { level: 9 }).length / 1024;
    console.log(`${name}: ${size.toFixed(1)} KiB gzipped; the alarm is at ${kib} KiB`);
    if (size > kib) over.push(name);
  }
  if (over.length > 0) throw new Failure(`Over the size alarm: ${over.join(", ")}`);
}
