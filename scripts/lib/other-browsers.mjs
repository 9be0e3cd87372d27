// Finds Firefox, WebKit and their WebDriver servers, and fetches those that are missing where it can.
import { aptInstall } from "./apt.mjs";
import { Failure, which } from "./shell.mjs";
import { ensureGeckodriver } from "./toolchain.mjs";

function ensure(names, debianPackages) {
  const find = () => names.map((name) => which(name)).find(Boolean);
  if (!find()) aptInstall(debianPackages, ["--no-install-recommends"]);
  const path = find();
  if (path) return path;
  throw new Failure(
    `These tests need ${names.join(" or ")} on PATH. On Debian: sudo apt-get install ${debianPackages.join(" ")}`,
  );
}

export const ensureFirefox = () => ({
  browser: ensure(["firefox", "firefox-esr"], ["firefox-esr"]),
  driver: ensureGeckodriver(),
});

/** WebKitGTK has no headless mode, so it needs a display of its own. */
export const ensureWebKit = () => ({
  driver: ensure(["WebKitWebDriver"], ["webkit2gtk-driver"]),
  xvfb: ensure(["Xvfb"], ["xvfb"]),
});
