// The engine is compiled with every game, or with a chosen few. An empty list of games stands for every game.
import { inRoot } from "./shell.mjs";

/** The games of `mahjong-rules/riichi`. */
export const RIICHI_ALONE = ["riichi"];

/** Where wasm-pack leaves the build of these games: the folder, the wasm and its glue. */
export function wasmBuild(games = []) {
  const folder = ["www/wasm", games.join("-")];
  return {
    folder: inRoot(...folder),
    wasm: inRoot(...folder, "mahjong_rules_bg.wasm"),
    glue: inRoot(...folder, "mahjong_rules.js"),
  };
}
