// The iframe page: the query holds the attributes of one hand. They are set after `data-`, where no name can do harm.
import { attributesInQuery, schemeOf } from "../app/embed/attributes.js";

const { explanation = "", ...given } = attributesInQuery(location.search || location.hash.slice(1));
const hand = document.createElement("div");
for (const [name, value] of Object.entries({ ...given, display: "figure", mahjong: "" })) {
  if (/^[\w-]+$/.test(name)) hand.setAttribute(`data-${name}`, value);
}
hand.textContent = explanation;
hand.style.margin = document.body.style.margin = "0";
document.documentElement.style.colorScheme = schemeOf(given);
document.documentElement.lang = given.lang ?? navigator.language;
document.querySelector("main")?.append(hand);
