// Takes the place of wasm-inlined.ts in `mahjong-rules/slim` and in the page.

export function compileBundled(): WebAssembly.Module {
  throw new Error(
    'mahjong-rules/slim has no wasm yet: await init(urlOrBytesOrModule) first, or import "mahjong-rules".',
  );
}
