import { existsSync, readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/shell.mjs";

/** The manual's pages, as paths from the root. */
export function manualPages() {
  const docs = readdirSync(inRoot("docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
  return ["README.md", ...docs.sort().map((name) => `docs/${name}`)].filter((page) => existsSync(inRoot(page)));
}

export const readPage = (page) => readFileSync(inRoot(page), "utf8");

/** A page's fenced blocks in one language, each with the line that it starts on. */
export function codeBlocks(page, language) {
  const text = readPage(page);
  return [...text.matchAll(/^( *)```(\w*)\r?\n([^]*?)^\1```/gm)]
    .filter((match) => match[2] === language)
    .map((match) => ({ code: match[3], line: text.slice(0, match.index).split("\n").length }));
}
