import { bundle } from "./bundle.mjs";
import { ROOT } from "./shell.mjs";

/** A copy of these modules of `www` as one, with exports that the package keeps to itself. */
export async function importSource(...files) {
  const contents = files.map((file) => `export * from "./www/${file}.ts";`).join("");
  const { outputFiles } = await bundle({
    stdin: { contents, resolveDir: ROOT },
    write: false,
    footer: { js: "//# sourceURL=bundled-source" },
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
