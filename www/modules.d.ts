// The modules that scripts/lib/bundle.mjs supplies.

/** The wasm, deflated, in base64. */
declare module "generated:wasm" {
  const text: string;
  export default text;
}

/** Makes a copy of wasm-bindgen's glue that has no instance yet, and that uses the classes given for text. */
declare module "generated:glue" {
  export default function newGlue(codecs: Record<"TextDecoder" | "TextEncoder", new () => object>): unknown;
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
