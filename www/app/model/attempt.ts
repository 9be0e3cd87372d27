import { MahjongError } from "../../api/index.js";

/** A call's answer, or the engine's refusal. Any other failure is a fault, and is thrown on. */
export function attempt<Value>(call: () => Value): Value | MahjongError {
  try {
    return call();
  } catch (error) {
    if (error instanceof MahjongError) return error;
    throw error;
  }
}

/** A call's answer, or nothing if the engine refuses. */
export function ifPossible<Value>(call: () => Value): Value | undefined {
  const answer = attempt(call);
  return answer instanceof MahjongError ? undefined : answer;
}
