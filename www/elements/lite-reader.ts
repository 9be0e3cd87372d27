// The engine's reader of notation by itself: see scripts/wasm-notation.
import { inflateSync } from "fflate";
import type { Row } from "../tiles/as-written.js";

/** The wasm, deflated, in base64. scripts/lib/embeds.mjs supplies it. */
declare const NOTATION_WASM: string;

interface Reader {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  read(): number;
}

let reader: Reader | undefined;

function start(): Reader {
  const bytes = inflateSync(Uint8Array.from(atob(NOTATION_WASM), (character) => character.charCodeAt(0)));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Reader;
}

function bufferOf(wasm: Reader, length: number): Uint8Array {
  // Asking for the buffer can grow the memory, so it comes first.
  const address = wasm.buffer(length);
  return new Uint8Array(wasm.memory.buffer, address, length);
}

/** Throws for a text that is no hand, with no reason: the full script gives that. */
export function readNotation(text: string): Row {
  const wasm = (reader ??= start());
  const question = new TextEncoder().encode(text);
  bufferOf(wasm, question.length).set(question);
  return JSON.parse(new TextDecoder().decode(bufferOf(wasm, wasm.read()))) as Row;
}
