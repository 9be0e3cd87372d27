// The iframe page: the query holds the attributes of one element.
import { attributeNames, attributesInQuery } from "../app/embed/attributes.js";

const given = attributesInQuery(location.search || location.hash.slice(1));
const element = document.createElement(given.show === "calculator" ? "mahjong-calculator" : "mahjong-hand");
element.setAttribute("display", "figure");
for (const name of attributeNames()) if (given[name]) element.setAttribute(name, given[name]);
document.documentElement.lang = given.lang ?? navigator.language;
document.querySelector("main")?.append(element);
