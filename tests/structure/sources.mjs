// The sources of www, as TypeScript reads them.
import { relative } from "node:path";
import ts from "typescript";
import { inRoot, ROOT } from "../../scripts/lib/shell.mjs";

const { config } = ts.readConfigFile(inRoot("tsconfig.json"), ts.sys.readFile);

export const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);

/** A file's path from www, such as `app/main.ts`. */
export const inWww = (file) => relative(inRoot("www"), file).replaceAll("\\", "/");
