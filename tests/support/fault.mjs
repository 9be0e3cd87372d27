import { MahjongError } from "mahjong-rules";

/** The engine's refusal of a call, if it refuses. Any other failure is thrown on. */
export function faultOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof MahjongError) return error;
    throw error;
  }
  return undefined;
}
