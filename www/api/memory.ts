// The two buffers in the wasm's memory, and the names that the numbers in them stand for.
import { ask, engine } from "./engine.js";
import type { Engine } from "./instance.js";
import type { Names } from "./types.js";

export const TAPE_SIZE = 1 << 16;

export interface Buffers {
  wasm: Engine;
  names: Names;
  tape: Uint8Array;
  tapeNumbers: DataView;
  packed: Float64Array;
}

let known: Buffers | undefined;

function look(wasm: Engine): Buffers {
  const names = known?.names ?? (wasm.names() as Names);
  const { buffer } = wasm.memory;
  return (known = {
    wasm,
    names,
    tape: new Uint8Array(buffer, wasm.tapeAddress(), TAPE_SIZE),
    tapeNumbers: new DataView(buffer, wasm.tapeAddress(), TAPE_SIZE),
    packed: new Float64Array(buffer, wasm.packedAddress()),
  });
}

/** The buffers as they are now. A view of the memory is emptied when the memory grows. */
export function buffers(): Buffers {
  return known?.wasm === engine() && known.tape.length > 0 ? known : ask(look);
}
