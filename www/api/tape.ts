// Writes any input into the wasm's memory, in the form that src/json/tape.rs reads. It judges nothing, and takes
// bounded time whatever it is given.
import { strToU8 } from "fflate";
import { ask } from "./engine.js";
import type { Engine } from "./instance.js";
import { buffers, TAPE_SIZE, type Buffers } from "./memory.js";

const TEXT = 0;
const NUMBER = 1;
const SWITCH = 2;
const LIST = 3;
const OBJECT = 4;
const OTHER = 5;
const TOO_LARGE = 6;
const HEADER = 3;

const DEEPEST = 12;
/** Longer text is cut. What is left is still more than any field accepts, even if it is all surrogate pairs. */
const LONGEST_TEXT = 2048;
/** No value starts after this, so that the longest text still fits. */
const LAST_START = TAPE_SIZE - 3 * LONGEST_TEXT - 2 * HEADER - 1;
/** What the writers give in place of an end, once the input has proved too large. */
const FULL = TAPE_SIZE;

let sends = 0;

function close(tape: Uint8Array, start: number, tag: number, end: number): number {
  const length = end - start - HEADER;
  tape[start] = tag;
  tape[start + 1] = length;
  tape[start + 2] = length >> 8;
  return end;
}

function writeBytes(tape: Uint8Array, start: number, tag: number, bytes: Uint8Array): number {
  if (tape.length > 0) tape.set(bytes, start + HEADER);
  return close(tape, start, tag, start + HEADER + bytes.length);
}

function writeText(tape: Uint8Array, start: number, tag: number, text: string): number {
  const length = Math.min(text.length, LONGEST_TEXT);
  const body = start + HEADER;
  let allBits = 0;
  for (let index = 0; index < length; index++) allBits |= tape[body + index] = text.charCodeAt(index);
  const isAscii = allBits < 128;
  return isAscii
    ? close(tape, start, tag, body + length)
    : writeBytes(tape, start, tag, strToU8(text.slice(0, length)));
}

/** What a value is, if it is neither a plain object nor an instance of the caller's own class. */
function exoticType(value: object): string | undefined {
  const type = value.constructor === Object ? "Object" : Object.prototype.toString.call(value).slice(8, -1);
  return type === "Object" ? undefined : type;
}

function writeFields(into: Buffers, start: number, fields: Record<string, unknown>, depth: number): number {
  const { tape } = into;
  let at = start + HEADER;
  for (const name in fields) {
    const value = fields[name];
    if (value === undefined) continue;
    if (at > LAST_START) return FULL;
    at = writeText(tape, at, TEXT, name);
    at =
      typeof value === "string" && at <= LAST_START
        ? writeText(tape, at, TEXT, value)
        : write(into, at, value, depth + 1);
  }
  return close(tape, start, OBJECT, at);
}

function write(into: Buffers, start: number, value: unknown, depth: number): number {
  const { tape } = into;
  if (start > LAST_START || depth > DEEPEST) return FULL;
  if (typeof value === "string") return writeText(tape, start, TEXT, value);
  if (typeof value === "number") {
    if (tape.length > 0) into.tapeNumbers.setFloat64(start + HEADER, value, true);
    return close(tape, start, NUMBER, start + HEADER + 8);
  }
  if (typeof value === "boolean") {
    tape[start + HEADER] = Number(value);
    return close(tape, start, SWITCH, start + HEADER + 1);
  }
  if (typeof value !== "object" || value === null)
    return writeText(tape, start, OTHER, value === null ? "null" : typeof value);
  if (Array.isArray(value)) {
    let at = start + HEADER;
    for (let index = 0; index < value.length && at < FULL; index++) at = write(into, at, value[index], depth + 1);
    return close(tape, start, LIST, at);
  }
  const exotic = exoticType(value);
  return exotic
    ? writeText(tape, start, OTHER, exotic)
    : writeFields(into, start, value as Record<string, unknown>, depth);
}

/** A copy of an input as it is now, with no getters and nothing undefined. The input has to have fitted on the tape. */
export function snapshot<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(snapshot) as Value;
  if (exoticType(value)) return value;
  const fields: [string, unknown][] = [];
  for (const name in value) fields.push([name, snapshot(value[name])]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Value;
}

/** Puts an input on the tape, for the next export that is called, and gives its length. */
export function send(input: unknown): number {
  const ticket = ++sends;
  const end = write(buffers(), 0, input, 0);
  if (end >= FULL) return close(buffers().tape, 0, TOO_LARGE, HEADER);
  // A getter of the input may itself have called the package, and so written over the tape.
  return ticket === sends ? end : send(snapshot(input));
}

/** Runs an export on an input. */
export function askAbout<Result>(input: unknown, call: (wasm: Engine) => unknown): Result {
  send(input);
  return ask(call);
}

/** An input's tape as bytes of its own, which can be kept or given to a worker. */
export function tapeOf(input: unknown): Uint8Array {
  const end = send(input);
  return buffers().tape.slice(0, end);
}
