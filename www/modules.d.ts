// The modules that scripts/lib/bundle.mjs supplies.

/** The wasm, deflated, in base64. */
declare module "generated:wasm" {
  const text: string;
  export default text;
}

/** The whole script of a simulation worker. */
declare module "generated:worker" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const text: string;
  export default text;
}
