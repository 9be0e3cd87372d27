import { readFileSync } from "node:fs";
import { inRoot } from "./shell.mjs";

const BUNDLED = {
  Preact: "node_modules/preact/LICENSE",
  fflate: "node_modules/fflate/LICENSE",
  "Papa Parse": "node_modules/papaparse/LICENSE",
  "Tile art": "www/tiles/CREDITS.md",
};

const CRATES =
  "The wasm also holds Rust's standard library and the crates that Cargo.toml names, each under MIT or a choice that includes it.";

/** The credits and licences of what the built files include. */
export function notices() {
  const parts = Object.entries(BUNDLED).map(
    ([name, path]) => `==== ${name} ====\n\n${readFileSync(inRoot(path), "utf8").trim()}`,
  );
  return `${[...parts, `==== Rust ====\n\n${CRATES}`].join("\n\n")}\n`;
}
