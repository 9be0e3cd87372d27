// Takes the place of wasm-inlined.ts in the `mahjong-rules/slim` build.

export function compileBundled(): WebAssembly.Module {
  throw new Error(
    'mahjong-rules/slim has no wasm yet: await init(urlOrBytesOrModule) first, or import "mahjong-rules".',
  );
}
