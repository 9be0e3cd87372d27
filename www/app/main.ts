import { h, render } from "preact";
import { Page } from "./shell/page.js";
import { keepOffline } from "./shell/release.js";
import { appStyles } from "./styles.js";

document.adoptedStyleSheets = appStyles();
render(h(Page, {}), document.getElementById("app") ?? document.body);
keepOffline();
