// Any number of runs can share a signal through one listener. Node warns of a leak from the eleventh.
import { isObject, ofType, type Check } from "../settings.js";

export const checkSignal: Check = (value, field) =>
  ofType("AbortSignal", (given) => isObject(given) && "throwIfAborted" in given)(value, field);

const watchers = /* @__PURE__ */ new WeakMap<AbortSignal, Set<() => void>>();

function tellWatchers(this: AbortSignal): void {
  watchers.get(this)?.forEach((watcher) => watcher());
}

/** Calls `watcher` if the signal is aborted, until the function that this returns is called. */
export function watchAbort(signal: AbortSignal, watcher: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  watchers.set(signal, all.add(watcher));
  signal.addEventListener("abort", tellWatchers);
  return () => {
    all.delete(watcher);
    if (all.size === 0) signal.removeEventListener("abort", tellWatchers);
  };
}
