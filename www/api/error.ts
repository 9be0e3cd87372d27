import type { ErrorCode, Fault } from "./types.js";

/** Input that cannot be true. A possible hand that does not win is no error, but a `NoWin`. */
export class MahjongError extends Error {
  override readonly name = "MahjongError";
  /** The kind of fault. */
  readonly code: ErrorCode;
  /** The field at fault, such as `hand` or `others.east.melds`; empty where it is the input as a whole. */
  readonly field: string;
  /** The values that the message quotes, for a translation of it. */
  readonly params: Readonly<Record<string, string>>;
  /** For notation, where in the field's text the fault is, in UTF-16 units. */
  readonly offset: number | undefined;

  constructor({ code, field, params, message, offset }: Fault) {
    super(message);
    this.code = code;
    this.field = field;
    this.params = params;
    this.offset = offset;
  }
}

/** Runs an export, which throws a fault as a plain object, and gives its result the type that the Rust side declares. */
export function ask<Result>(call: () => unknown): Result {
  try {
    return call() as Result;
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new MahjongError(thrown as Fault);
  }
}
