import { h, render } from "preact";
import { init } from "../api/init.js";
import { Page } from "./shell/page.js";
import { keepOffline } from "./shell/release.js";
import { preloadView } from "./shell/views.js";
import { appStyles } from "./styles.js";

/** index.html has begun the download already, from an address that names the release. */
async function startEngine(): Promise<boolean> {
  try {
    await init((document.getElementById("wasm") as HTMLLinkElement).href);
    return true;
  } catch (error) {
    console.error(error);
    return false;
  }
}

document.adoptedStyleSheets = appStyles();
void Promise.all([startEngine(), preloadView(location.hash)]).then(([hasEngine]) => {
  render(h(Page, { hasEngine }), document.getElementById("app") ?? document.body);
  keepOffline();
});
