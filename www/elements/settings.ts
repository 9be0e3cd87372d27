// What an element says of itself, completed by what its article says of every hand.
import { attributeNames, type Attributes } from "../app/embed/attributes.js";
import { strayOf, type Stray } from "./strays.js";

/** Settings for every hand in the document. Each is written as the attribute of the same name is. */
export interface Defaults {
  rules?: string | undefined;
  options?: string | undefined;
  lang?: string | undefined;
  theme?: string | undefined;
  /** The address of a hosted copy of the calculator, which figures link to. */
  site?: string | undefined;
}

export const defaults: Defaults = {};

/** Our elements, and the tags that can hold a shadow root and that wikis let through. */
export const HOSTS = "mahjong-hand, mahjong-calculator, :is(span, div, p)[data-mahjong]";

/** The attributes by which any ancestor speaks for the hands inside it. */
export const ARTICLE_ATTRIBUTES = ["data-mahjong-rules", "data-mahjong-options", "data-mahjong-theme", "lang"];

export interface Settings {
  attributes: Attributes;
  /** The first attribute that we cannot read. */
  stray: Stray | undefined;
  /** Whether the writer gave the element text of its own, to show when it cannot be drawn. */
  hasText: boolean;
  /** Whether that text has a part which asks a problem's question where no script runs. */
  hasQuestion: boolean;
  /** Whether that text is really the rest of the paragraph. */
  isUnclosed: boolean;
  site: string | undefined;
}

/** The nearest value of an attribute, looking out through shadow roots too. */
function inherited(element: Element, selector: string, name: string): string | undefined {
  const root = element.getRootNode();
  const isShadow = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && "host" in root;
  const value = element.closest(selector)?.getAttribute(name);
  return value ?? (isShadow ? inherited((root as ShadowRoot).host, selector, name) : undefined);
}

function fromArticle(element: Element, setting: "rules" | "options" | "theme"): string {
  const name = `data-mahjong-${setting}`;
  return inherited(element, `[${name}]`, name) ?? defaults[setting] ?? "";
}

/** A `lang` near the hand outranks the default, which outranks the language of the whole page. */
function language(element: Element): string {
  return (
    inherited(element, "[lang]:not(:root)", "lang") ||
    defaults.lang ||
    element.ownerDocument.documentElement.lang ||
    navigator.language
  );
}

let known: Set<string> | undefined;

/** A custom element's attributes, or a span's after `data-`. */
function written(element: Element): { own: Record<string, string>; stray: Stray | undefined } {
  const prefix = element.localName.startsWith("mahjong-") ? "" : "data-";
  known ??= new Set(attributeNames());
  const own: Record<string, string> = {};
  let stray;
  for (const attribute of element.attributes) {
    const name = attribute.name.slice(prefix.length);
    if (!attribute.name.startsWith(prefix) || !known.has(name)) stray ??= strayOf(element, attribute, prefix);
    else if (attribute.value.trim()) own[name] = attribute.value;
    else if (name === "gaps") own.gaps = "yes";
  }
  return { own, stray };
}

/**
 * HTML takes `<mahjong-hand />` for a start tag, and puts all that follows inside it. No trace of the slash is left, so
 * this goes by how the text reads: as a part of a sentence, and not as a name for the tiles.
 */
function isUnclosed(element: Element, hand: string): boolean {
  const text = element.textContent;
  if (element.localName !== "mahjong-hand" || element.nextSibling || !text.trim()) return false;
  if (element.querySelector(HOSTS)) return true;
  if (text.trim().startsWith(hand.trim())) return false;
  return Boolean(element.previousSibling?.textContent?.trim()) || /^[ ,;:)、]|[.!?。！？]\s*$/.test(text);
}

/** WordPress and some forums put a picture in the place of an emoji, and the Red dragon's character is one. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  return node.nodeName === "IMG" ? (node as HTMLImageElement).alt : [...node.childNodes].map(textOf).join("");
}

/** The kinds of figure whose text cannot be their hand. */
const TEXT_IS_PROSE = /problem|payments|calculator/i;

export function readSettings(element: Element): Settings {
  const { own, stray } = written(element);
  if (element.localName === "mahjong-calculator") own.show = "calculator";
  const rules = fromArticle(element, "rules");
  // The article's options belong to the article's rules: not to a hand that names others, nor to tiles under none.
  const sharesRules = rules ? !own.rules || own.rules === rules : own.rules || (own.show ?? "tiles") !== "tiles";
  const inherits = sharesRules || own.show === "compare";
  const options = `${inherits ? fromArticle(element, "options") : ""} ${own.options ?? ""}`.trim();
  const text = textOf(element).trim();
  const isProse = Boolean(own.pattern) || TEXT_IS_PROSE.test(own.show ?? "");
  // A river that is repeated as the text is not a hand as well.
  const isRiver = Object.keys(own).some((name) => name.endsWith("discards") && own[name]?.trim() === text);
  const hand = element.getAttribute("data-mahjong")?.trim() || (isProse || isRiver ? "" : text);
  const attributes = { hand, rules, theme: fromArticle(element, "theme"), lang: language(element), ...own, options };
  return {
    attributes,
    stray,
    hasText: text !== "",
    hasQuestion: Boolean(element.querySelector(":scope > [data-question]")),
    isUnclosed: Boolean(own.hand) && !isProse && isUnclosed(element, attributes.hand),
    site: defaults.site,
  };
}
