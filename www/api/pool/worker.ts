// A worker of the pool. The build turns this file into a string, so there is no second file to host.
import { instantiate, type Engine } from "../instance.js";
import { nodeModule } from "../node.js";
import { perform } from "./perform.js";
import type { Message } from "./protocol.js";

const parent = nodeModule("node:worker_threads")?.parentPort;
let wasm: Engine;

function receive(message: Message): void {
  if ("module" in message) {
    wasm = instantiate(message.module);
    return;
  }
  const answer = perform(wasm, message);
  if (parent) parent.postMessage(answer);
  else postMessage(answer);
}

if (parent) parent.on("message", receive);
else addEventListener("message", ({ data }: MessageEvent<Message>) => receive(data));
