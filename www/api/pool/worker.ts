// A simulation worker. The build turns this file into a string, so there is no second file to host.
import { initSync, simulatePart, simulateTablesPart } from "../../wasm/mahjong_rules.js";
import { nodeModule, type Assignment, type Range } from "./protocol.js";

const PARTS = { simulatePart, simulateTablesPart };
const parent = nodeModule("node:worker_threads")?.parentPort;
let assignment: Assignment;

function receive(message: Assignment | Range): void {
  if ("module" in message) {
    assignment = message;
    initSync({ module: message.module });
    return;
  }
  const tallies = PARTS[assignment.part](assignment.tape, message.from, message.to);
  if (parent) parent.postMessage(tallies);
  else postMessage(tallies);
}

if (parent) parent.on("message", receive);
else addEventListener("message", ({ data }: MessageEvent<Assignment | Range>) => receive(data));
