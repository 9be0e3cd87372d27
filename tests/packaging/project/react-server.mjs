import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { App } from "./react-app.mjs";

console.log(renderToString(createElement(App)));
