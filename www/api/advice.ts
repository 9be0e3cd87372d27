// What each action is worth, on the caller's own thread.
import type { AdviseInput } from "./inputs.js";
import type { View } from "./table.js";
import { askAbout } from "./tape.js";
import type { Advice, AdviceFields, PresetId } from "./types.js";

/** The chances, the danger and the worth of each legal action, best first. The same input gives the same answer. */
export function advise<P extends PresetId>(input: AdviseInput<P> | (View & AdviceFields)): Advice {
  return askAbout(input, (wasm) => wasm.advise());
}
