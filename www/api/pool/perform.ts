// Does a task, on whichever thread holds the instance.
import type { Engine } from "../instance.js";
import type { Task, TrialsAnswer } from "./protocol.js";

export function perform(wasm: Engine, task: Task): unknown {
  if (task.part !== "advise") {
    const startedAt = performance.now();
    const tallies = wasm[task.part](task.tape, task.from, task.to);
    return { tallies, ms: performance.now() - startedAt } satisfies TrialsAnswer;
  }
  // Asking for the address can grow the memory, so the buffer is read after it.
  const address = wasm.tapeAddress();
  new Uint8Array(wasm.memory.buffer).set(task.tape, address);
  return wasm.advise();
}
