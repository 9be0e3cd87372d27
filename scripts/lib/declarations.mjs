// The package's type declarations.
import { writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";
import ts from "typescript";
import { inRoot } from "./shell.mjs";

/** The declarations of each entry point, as one text. */
export function declarationsOf(entries) {
  const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  return generateDtsBundle(
    entries.map((path) => ({ filePath: inRoot(path), output })),
    { preferredConfigPath: inRoot("tsconfig.json") },
  );
}

/** Writes them beside `path.js` and `path.cjs`. */
export function writeDeclarations(path, text) {
  for (const extension of ["d.ts", "d.cts"]) writeFileSync(`${path}.${extension}`, text);
}

/** The declarations with only the presets that `isKept` accepts. Every other type of a preset follows from these two. */
export function withPresets(text, isKept) {
  const source = ts.createSourceFile("index.d.ts", text, ts.ScriptTarget.Latest, true);
  const named = (wanted) => source.statements.find(({ name }) => name?.text === wanted);
  const [options, preset] = [named("PresetOptions"), named("Preset")];
  const members = options.members.filter(({ name }) => isKept(name.text)).map((member) => member.getFullText());
  const ids = preset.type.types.filter(({ literal }) => isKept(literal.text)).map((id) => id.getText());
  return text
    .replace(options.getText(), `export interface PresetOptions {${members.join("")}\n}`)
    .replace(preset.getText(), `type Preset = ${ids.join(" | ")};`);
}
