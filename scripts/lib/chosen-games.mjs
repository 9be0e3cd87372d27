// The package's main entry again, with only some of the games.
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, bundleModules } from "./bundle.mjs";
import { withPresets, writeDeclarations } from "./declarations.mjs";

export const MAIN_ENTRY = "www/entries/index.ts";

/** Writes `path.js`, `path.cjs` and their types, from the wasm of `games` and the main entry's `declarations`. */
export async function writeChosenGames(path, games, declarations) {
  await Promise.all([
    bundleModules({ entryPoints: { [basename(path)]: MAIN_ENTRY }, games, outdir: dirname(path) }),
    bundle({ entryPoints: [MAIN_ENTRY], games, format: "cjs", outfile: `${path}.cjs` }),
  ]);
  const { MahjongError, ruleset } = await import(pathToFileURL(`${path}.js`));
  // `rulesets()` would leave out a preset's other names.
  const isKnown = (rules) => {
    try {
      return Boolean(ruleset({ rules }));
    } catch (error) {
      if (error instanceof MahjongError && error.code === "unknown-preset") return false;
      throw error;
    }
  };
  writeDeclarations(path, withPresets(declarations, isKnown));
}
