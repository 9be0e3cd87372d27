// Starts the engine from a wasm file, for the builds that carry none: `mahjong-rules/slim` and the page.
import { startWith } from "./engine.js";
import { nodeModule } from "./node.js";

/** The file `mahjong-rules/wasm`: its address, a response that carries it, its bytes, or its compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

/** Node's `fetch` takes no `file:` address. */
async function load(address: string): Promise<WasmSource> {
  const files = address.startsWith("file:") ? nodeModule("node:fs/promises") : undefined;
  if (files) return files.readFile(new URL(address));
  try {
    return await fetch(address);
  } catch (cause) {
    throw new TypeError(
      `The wasm could not be fetched from ${address}. Pass init an address that can be reached, a file: URL in Node, or the bytes.`,
      { cause },
    );
  }
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await load(String(source)));
  if (!("ok" in source)) return WebAssembly.compile(source as BufferSource);
  if (!source.ok) throw new Error(`The wasm could not be loaded from ${source.url}: HTTP status ${source.status}.`);
  // Streaming is refused under any other type, and many hosts send another.
  const streams = source.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(source) : WebAssembly.compile(await source.arrayBuffer());
}

/** Loads the wasm. Await it once, before any other call. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  startWith(await compile(await source));
}
