// Holds the two downloads to their budgets, gzipped.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Failure, inRoot } from "./lib/shell.mjs";

const BUDGETS_KIB = { "dist/mahjong-rules.wasm": 180, "dist/mahjong.js": 280 };

export default function checkSizes() {
  const over = [];
  for (const [file, budget] of Object.entries(BUDGETS_KIB)) {
    const size = gzipSync(readFileSync(inRoot(file)), { level: 9 }).length / 1024;
    console.log(`${file}: ${size.toFixed(1)} KiB gzipped, of ${budget} KiB allowed`);
    if (size > budget) over.push(file);
  }
  if (over.length > 0) throw new Failure(`Over the size budget: ${over.join(", ")}`);
}
