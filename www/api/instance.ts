// One instance of the wasm, with glue of its own.
import { strFromU8, strToU8 } from "fflate";
import newGlue from "generated:glue";
import type * as Glue from "../wasm/mahjong_rules.js";

export type Engine = Omit<typeof Glue, "default" | "initSync"> & { memory: WebAssembly.Memory };

/** Test runners' imitation browsers have no `TextDecoder` or `TextEncoder`, so the glue is given these. */
const CODECS = {
  TextDecoder: class {
    decode(bytes?: Uint8Array): string {
      return bytes ? strFromU8(bytes) : "";
    }
  },
  TextEncoder: class {
    encode(text: string): Uint8Array {
      return strToU8(text);
    }
  },
};

export function instantiate(module: WebAssembly.Module): Engine {
  const glue = newGlue(CODECS) as typeof Glue;
  return { ...glue, memory: glue.initSync({ module }).memory };
}
