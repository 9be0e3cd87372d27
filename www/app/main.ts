import { h, render } from "preact";
import { Page } from "./shell/page.js";
import { appStyles } from "./styles.js";

document.adoptedStyleSheets = appStyles();
render(h(Page, {}), document.getElementById("app") ?? document.body);

// Without a service worker the page still runs offline until it is closed, so a refusal needs no message.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("service-worker.js").catch(() => {});
