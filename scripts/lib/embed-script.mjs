import { bundleToText } from "./bundle.mjs";

const BANNER =
  "/*! mahjong-rules: MIT OR Apache-2.0. Includes Preact and fflate (MIT) and tile calligraphy (CC0, OFL); see NOTICES.txt. */";

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The one classic script. It is pure ASCII, so that a page in any encoding reads it alike. */
export async function embedScript({ besidePage }) {
  const script = await bundleToText("www/elements/script.ts", {
    format: "iife",
    define: { BESIDE_PAGE: String(besidePage) },
  });
  // esbuild escapes strings, and leaves regular expressions as they are.
  return `${BANNER}\n${script.replace(/[\u0080-\uffff]/g, escaped)}\n`;
}
