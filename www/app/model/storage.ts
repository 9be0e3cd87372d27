// What the page keeps in the browser. The format's version is part of every key.
const PREFIX = "mahjong-rules/1/";

/** The JSON kept under a name. It may be anything, so check it; storage that is blocked or damaged gives nothing. */
export function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value, or forgets the name for `undefined`. False if the browser refuses. */
export function store(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const storageWorks = (): boolean => store("probe", true) && store("probe", undefined);

/** The names that begin with `start`. */
export function storedNames(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}
