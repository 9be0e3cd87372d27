// `mahjong-rules/slim`: the same functions, for those who serve the wasm themselves.
import { startWith } from "./engine.js";

export * from "./index.js";

/** The file `mahjong-rules/wasm`: its address, a response that carries it, its bytes, or its compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await fetch(source));
  if (!(source instanceof Response)) return WebAssembly.compile(source as BufferSource);
  if (!source.ok) throw new Error(`The wasm could not be loaded from ${source.url}: HTTP status ${source.status}.`);
  // Streaming is refused under any other type, and many hosts send another.
  const streams = source.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(source) : WebAssembly.compile(await source.arrayBuffer());
}

/** Loads the wasm. Await it once, before any other call. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  startWith(await compile(await source));
}
