// Builds a package with only the games named, such as `npm run build:games -- riichi hubei`, into builds/.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { compileWasm } from "./build-wasm.mjs";
import { MAIN_ENTRY, writeChosenGames } from "./lib/chosen-games.mjs";
import { declarationsOf } from "./lib/declarations.mjs";
import { notices } from "./lib/notices.mjs";
import { Failure, inRoot, output, ROOT, say } from "./lib/shell.mjs";
import { requireRust } from "./lib/toolchain.mjs";
import { wasmBuild } from "./lib/wasm-builds.mjs";

/** The crate's features that are games. Only those have a folder of words. */
function knownGames() {
  requireRust();
  const { packages } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const { features } = packages.find(({ name }) => name === "mahjong-rules");
  return Object.keys(features).filter((feature) => existsSync(inRoot("www/locales/games", feature)));
}

function manifestFor(games) {
  const whole = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  const { version, license, type, engines, main, module, types } = whole;
  const name = [whole.name, ...games].join("-");
  const exports = { ".": whole.exports["."] };
  return { name, version, license, type, engines, main, module, types, exports, sideEffects: false };
}

export default async function buildGames(args) {
  const known = knownGames();
  if (args.length === 0 || args.some((game) => !known.includes(game)))
    throw new Failure(`Name one or more of ${known.join(", ")}, as in: npm run build:games -- ${known[0]}`);
  const games = known.filter((game) => args.includes(game));
  compileWasm({ games });
  // The sources take the wasm's types from the build with every game, and those types are the same in all builds.
  if (!existsSync(wasmBuild().glue)) compileWasm({ optimised: false });

  const manifest = manifestFor(games);
  const folder = inRoot("builds", manifest.name);
  say(`Building ${relative(ROOT, folder)}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await writeChosenGames(join(folder, "dist/index"), games, declarationsOf([MAIN_ENTRY])[0]);
  writeFileSync(join(folder, "dist/NOTICES.txt"), notices());
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(inRoot(licence), join(folder, licence));
}
