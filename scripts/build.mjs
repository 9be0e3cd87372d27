import buildPackage from "./build-package.mjs";
import buildSite from "./build-site.mjs";
import buildWasm from "./build-wasm.mjs";

export default async function build() {
  await buildWasm();
  await buildPackage();
  await buildSite();
}
