// mahjong-lite.js: draws plain tiles, and fetches mahjong.js from its own folder for a page that needs more.
import { HAND_OVER, start } from "../elements/classic.js";
import { arrive, drawWith, type ViewMaker } from "../elements/host.js";
import { liteView } from "../elements/lite-view.js";

const own = document.currentScript as HTMLScriptElement | null;
const waiting = new Set<Element>();
let asked = false;

function fetchTheRest(): void {
  const warn = (cause: unknown): void =>
    console.warn("mahjong-rules: some hands stay as text, because mahjong.js did not load.", cause);
  try {
    // A query that tells releases apart holds for both files.
    const address = new URL(`mahjong.js${new URL(own?.src ?? "").search}`, own?.src);
    const { nonce, crossOrigin } = own ?? {};
    document.head.append(
      Object.assign(document.createElement("script"), { nonce, crossOrigin, onerror: warn, src: address.href }),
    );
  } catch (refusal) {
    warn(refusal);
  }
}

/** The parser gives an element its text only after it has arrived, and may pause in between. */
const isWhole = (host: Element): boolean => document.readyState !== "loading" || host.nextSibling !== null;

function fetchIfNeeded(): void {
  if (asked || ![...waiting].some(isWhole)) return;
  asked = true;
  fetchTheRest();
}

function note(host: Element, needsMore: boolean): void {
  if (!needsMore) return void waiting.delete(host);
  waiting.add(host);
  setTimeout(fetchIfNeeded);
}

function handOver(views: ViewMaker): void {
  drawWith(views);
  waiting.forEach(arrive);
  waiting.clear();
}

document.addEventListener("DOMContentLoaded", () => setTimeout(fetchIfNeeded));
start(liteView(note), { [HAND_OVER]: handOver });
