import { bundle } from "../../scripts/lib/bundle.mjs";
import { ROOT } from "../../scripts/lib/shell.mjs";

/** All that some TypeScript files export, for parts of the page that the package leaves out. Paths start at the root. */
export async function importSource(...files) {
  const contents = files.map((file) => `export * from "./${file}";`).join("");
  const { outputFiles } = await bundle({ stdin: { contents, resolveDir: ROOT }, write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
