import { MahjongError } from "../../api/index.js";

/** A call's result, or the `MahjongError` that it threw. Any other error is thrown on. */
export function attempt<Value>(call: () => Value): Value | MahjongError {
  try {
    return call();
  } catch (error) {
    if (error instanceof MahjongError) return error;
    throw error;
  }
}

/** A call's result, or undefined if it throws a `MahjongError`. */
export function ifPossible<Value>(call: () => Value): Value | undefined {
  const answer = attempt(call);
  return answer instanceof MahjongError ? undefined : answer;
}
