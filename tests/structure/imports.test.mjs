// Imports run one way in www. Those of types count too.
import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import { fileNames, inWww, options } from "./sources.mjs";

/** A folder may import from the rows above it, and from no other folder in its own row. */
const LAYERS = [
  ["api"],
  ["locales"],
  ["tiles"],
  ["app/model"],
  ["app/ui"],
  ["app/results"],
  ["app/calculator"],
  ["app/rules"],
  ["app/compare", "app/play", "app/quick"],
  ["app/embed", "app/sheet"],
  ["app/guide"],
  ["app/shell"],
  ["app"],
  ["elements"],
  ["entries", "article"],
];

/** Each import of one source file by another, as `[from, to]`. */
const IMPORTS = fileNames.flatMap((file) =>
  ts
    .preProcessFile(ts.sys.readFile(file))
    .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule)
    .filter((found) => fileNames.includes(found?.resolvedFileName))
    .map(({ resolvedFileName }) => [inWww(file), inWww(resolvedFileName)]),
);

/** These close a circle of types alone, which no running code follows. */
const TYPES_ONLY = ["api/types.ts imports api/inputs.ts", "api/hands.ts imports api/table.ts"];

const assertNone = (imports) =>
  assert.deepEqual(
    imports.map((pair) => pair.join(" imports ")),
    [],
  );

function folderOf(file) {
  const folder = /^app\/[^/]+(?=\/)|^[^/]+/.exec(file)[0];
  assert.ok(LAYERS.flat().includes(folder), `${folder} needs a place in LAYERS`);
  return folder;
}

test("a folder imports only from earlier layers", () => {
  const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));
  const isAllowed = (from, to) => from === to || layerOf(to) < layerOf(from);
  assert.ok(IMPORTS.length > 500);
  assertNone(IMPORTS.filter(([from, to]) => !isAllowed(folderOf(from), folderOf(to))));
});

test("no files import each other in a circle", () => {
  let left = IMPORTS.filter((pair) => !TYPES_ONLY.includes(pair.join(" imports ")));
  // An import is on a circle only if others lead to it and on from it.
  for (let count = Infinity; left.length < count;) {
    count = left.length;
    const [importers, imported] = [0, 1].map((end) => new Set(left.map((pair) => pair[end])));
    left = left.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  assertNone(left);
});

test("only the lists of games import a game's words", () => {
  const gameOf = (file) => /^locales\/games\/(?!shared\/)([^/]+)\//.exec(file)?.[1];
  const intoGames = IMPORTS.filter(([from, to]) => gameOf(to) && gameOf(to) !== gameOf(from));
  assert.deepEqual(
    new Set(intoGames.map(([from]) => from)),
    new Set(["locales/games/index.ts", "locales/games/guides.ts"]),
  );
});
