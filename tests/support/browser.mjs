import { chromium } from "playwright-core";
import { ensureChromium } from "../../scripts/lib/chromium.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { inRoot } from "../../scripts/lib/shell.mjs";

export { serve };

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** A headless Chromium under Playwright. Close it when done. */
export const launch = () => chromium.launch({ executablePath: ensureChromium(), args: QUIET });

/** Serves the built site under a sub-path, as most static hosts would. Gives `{ url, close }`. */
export const serveSite = (options) => serve(inRoot("www/dist"), { base: "/some/where/", ...options });
