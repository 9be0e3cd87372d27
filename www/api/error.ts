import { shareAcrossCopies } from "./brand.js";
import type { ErrorCode, Fault } from "./types.js";

/** Input that cannot be true. A possible hand that does not win is no error, but a `NoWin`. */
export class MahjongError extends Error {
  /** @internal */
  static readonly brand = /* @__PURE__ */ shareAcrossCopies(this, "MahjongError");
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
