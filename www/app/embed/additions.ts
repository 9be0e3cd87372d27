import type { PriceInput, Seat } from "../../api/index.js";

/** What a figure can say of its table, beyond the fields of `score`. */
export interface FigureFacts {
  /** The tile just drawn, which is not in `hand` and lies apart from it. */
  drawn?: string | undefined;
  turn?: number | undefined;
  scores?: { [seat in Seat]?: number | undefined } | undefined;
  /** Which of a seat's discards lies sideways, counting from 1. */
  riichiAt?: { [seat in Seat]?: number | undefined } | undefined;
  /** The discards that a problem's author accepts. */
  answer?: string | undefined;
  /** What the players counted, for `show: "payments"`: the fields of `price`, such as `han` and `fu`. */
  count?: Partial<PriceInput> | undefined;
}

/** All that a figure takes beside a position. */
export interface Additions extends FigureFacts {
  gaps?: boolean | undefined;
  highlight?: string | undefined;
  /** The id or name of a pattern, whose example takes the place of a position. */
  pattern?: string | undefined;
}
