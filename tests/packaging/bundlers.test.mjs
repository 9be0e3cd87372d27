// Each bundler runs with no configuration for the package.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { buildSync, transformSync } from "esbuild";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { launch, serve } from "../support/browser.mjs";
import { codeBlocks } from "../support/markdown.mjs";
import { consumer, pack, tool, WORK_DONE } from "./consumer.mjs";

const { folder, node } = consumer(pack(), { tools: ["react", "react-dom", "@types/react", "vue"] });
const browser = await launch();
after(() => browser.close());

async function webpack(entry, options) {
  const compile = promisify(createRequire(import.meta.url)(tool("webpack")));
  const output = { path: join(folder, "webpack") };
  const stats = await compile({ mode: "production", context: folder, entry, output, performance: false, ...options });
  assert.deepEqual(stats.toJson("errors-warnings").errors.concat(stats.toJson("errors-warnings").warnings), []);
  return readFileSync(join(output.path, "main.js"), "utf8");
}

/** Opens a built folder, and gathers the page's workers and everything that it complains of. */
async function visit(context, built, body) {
  const pages = body
    ? { "": { body: `<!doctype html><link rel="icon" href="data:,">${body}<script src="main.js"></script>` } }
    : {};
  const server = await serve(join(folder, built), { pages });
  context.after(server.close);
  const page = await browser.newPage();
  const seen = { workers: 0, complaints: [] };
  page.on("worker", () => seen.workers++);
  page.on("pageerror", (error) => seen.complaints.push(error.message));
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && seen.complaints.push(message.text()),
  );
  await page.goto(server.url);
  return { page, seen };
}

async function assertWorks({ page, seen }) {
  assert.deepEqual(await page.evaluate(() => window.report), WORK_DONE);
  assert.equal(await page.locator("mahjong-hand svg").count(), 3);
  assert.deepEqual(seen, { workers: 2, complaints: [] });
}

test("a Vite build scores, simulates on workers and draws", async (context) => {
  node(tool("vite/bin/vite.js"), "build");
  await assertWorks(await visit(context, "dist"));
});

test("a webpack build scores, simulates on workers and draws", async (context) => {
  await webpack("./browser.mjs");
  await assertWorks(await visit(context, "webpack", '<mahjong-hand hand="123m"></mahjong-hand>'));
});

test("React renders on the server, and hydrates without a complaint", async (context) => {
  const html = node("react-server.mjs").trim();
  assert.match(html, /<output id="points">2700<\/output><figure><svg/);
  await webpack("./react-client.mjs", { mode: "development", devtool: false });
  const { page, seen } = await visit(context, "webpack", `<div id="root">${html}</div>`);
  await page.locator("mahjong-hand").getByText("2,700").first().waitFor();
  await page.getByRole("button", { name: "On a discard" }).click();
  await page.locator("#points", { hasText: "1300" }).waitFor();
  await page.locator("mahjong-hand").getByText("1,300").first().waitFor();
  assert.deepEqual(seen.complaints, []);
});

const recipe = (language) => codeBlocks("docs/embedding.md", language)[0].code;

/** Runs a framework's recipe from the manual, and types a full hand into its calculator. */
async function typeIntoRecipe(context, component, start) {
  writeFileSync(join(folder, "recipe.mjs"), component);
  writeFileSync(join(folder, "start.mjs"), start);
  await webpack("./start.mjs", { mode: "development", devtool: false });
  const { page, seen } = await visit(context, "webpack", '<div id="root"></div>');
  await page.locator("mahjong-calculator").getByRole("textbox").first().fill("123p456p789s11122z");
  return { page, seen };
}

test("the manual's React recipe hears the calculator", async (context) => {
  const { code } = transformSync(recipe("jsx"), { loader: "jsx", jsx: "automatic" });
  const start = `import { createElement } from "react"; import { createRoot } from "react-dom/client"; import { Scorer } from "./recipe.mjs";
    createRoot(document.getElementById("root")).render(createElement(Scorer));`;
  const { page, seen } = await typeIntoRecipe(context, code, start);
  await page.locator("#root > output", { hasText: "1600" }).waitFor();
  assert.deepEqual(seen.complaints, []);
});

test("the manual's declarations let React's types check its recipe", () => {
  writeFileSync(join(folder, "tags.d.ts"), recipe("ts"));
  writeFileSync(
    join(folder, "recipe.tsx"),
    `${recipe("jsx")}\n// @ts-expect-error\nexport const misspelt = <mahjong-hand hnad="1m" />;`,
  );
  const options = ["--strict", "--noEmit", "--jsx", "react-jsx", "--module", "preserve", "--target", "es2022"];
  assert.equal(node(inRoot("node_modules/typescript/bin/tsc"), ...options, "tags.d.ts", "recipe.tsx"), "");
});

test("the manual's Vue recipe binds the attributes and hears the calculator", async (context) => {
  const { parse, compileScript } = createRequire(import.meta.url)(tool("vue/compiler-sfc"));
  const compilerOptions = { isCustomElement: (tag) => tag.startsWith("mahjong-") };
  const { descriptor } = parse(recipe("vue"), { templateParseOptions: compilerOptions });
  const { content } = compileScript(descriptor, {
    id: "recipe",
    inlineTemplate: true,
    templateOptions: { compilerOptions },
  });
  const start = 'import { createApp } from "vue"; import Recipe from "./recipe.mjs"; createApp(Recipe).mount("#root");';
  const { page, seen } = await typeIntoRecipe(context, content, start);
  await page
    .locator("mahjong-hand")
    .getByRole("img", { name: /^1 circles, 2 circles/ })
    .waitFor();
  assert.deepEqual(
    seen.complaints.filter((text) => !text.includes("__VUE_")),
    [],
  );
});

test("an import of `score` pulls in no art, translations or workers", async () => {
  const EXTRAS = {
    art: /viewBox|plain:|#[0-9a-f]{6}/,
    translations: /[\u4e00-\u9fff]|\\u[4-9][0-9a-f]{3}/i,
    workers: /worker_threads/,
  };
  const extrasIn = (code) => Object.keys(EXTRAS).filter((name) => EXTRAS[name].test(code));
  const esbuild = (entry) =>
    buildSync({ entryPoints: [join(folder, entry)], bundle: true, write: false, minify: true }).outputFiles[0].text;
  writeFileSync(join(folder, "score.mjs"), 'import { score } from "mahjong-rules"; window.score = score;');
  writeFileSync(join(folder, "all.mjs"), 'import * as all from "mahjong-rules"; window.all = all;');
  assert.deepEqual(extrasIn(esbuild("all.mjs")), Object.keys(EXTRAS));
  assert.deepEqual(extrasIn(esbuild("score.mjs")), []);
  assert.deepEqual(extrasIn(await webpack("./score.mjs")), []);
});
