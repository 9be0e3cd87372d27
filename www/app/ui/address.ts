// Writes the address. Browsers ration that (WebKit allows 100 writes in 10 s), so a refused write is tried until it holds.
const RETRY_MS = 250;

interface Write {
  link: string;
  replace: boolean;
  /** The page's address when the write was asked for. */
  from: string;
}

let pending: Write | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
const waiting: (() => void)[] = [];

const isShown = (link: string): boolean => new URL(link, location.href).href === location.href;

/** WebKit and Firefox refuse by throwing and Chromium in silence, so only the address tells whether it worked. */
function tryWriting({ link, replace }: Write): boolean {
  try {
    history[replace ? "replaceState" : "pushState"](null, "", link);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  return isShown(link);
}

function settle(): void {
  pending = undefined;
  clearTimeout(timer);
  removeEventListener("hashchange", settle);
  for (const resolve of waiting.splice(0)) resolve();
}

function flush(): void {
  // Back and links change the address a moment before they announce it.
  if (pending?.from !== location.href || isShown(pending.link) || tryWriting(pending)) return settle();
  clearTimeout(timer);
  timer = setTimeout(flush, RETRY_MS);
  addEventListener("hashchange", settle);
}

/**
 * Makes `link` the address, now or as soon as the browser allows, unless the user goes elsewhere first.
 * Writes that had to wait become one. Call it even if the address is `link` already: that cancels a waiting write.
 */
export function writeAddress(link: string, replace: boolean): void {
  pending = { link, replace: replace && (pending?.replace ?? true), from: location.href };
  flush();
}

/** Resolves once no write is waiting, so that a reload would lose nothing. */
function addressSettled(): Promise<void> {
  return pending ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}

export async function reloadPage(): Promise<void> {
  await addressSettled();
  location.reload();
}
