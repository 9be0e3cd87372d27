// What an element says of itself, completed by what its article says of every hand.
import { attributeNames, type Attributes } from "../app/embed/attributes.js";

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

/** The attributes by which any ancestor speaks for the hands inside it. */
export const ARTICLE_ATTRIBUTES = ["data-mahjong-rules", "data-mahjong-options", "data-mahjong-theme", "lang"];

export interface Settings {
  attributes: Attributes;
  /** An attribute that all but spells one of ours. Passing over it would give a wrong score with no warning. */
  misspelt: { name: string; suggestion: string } | undefined;
  /** Whether the writer gave the element text of its own, to show when it cannot be drawn. */
  hasText: boolean;
  site: string | undefined;
}

/** The nearest value of an attribute, looking out through shadow roots too. */
function inherited(element: Element, selector: string, name: string): string | undefined {
  const root = element.getRootNode();
  const value = element.closest(selector)?.getAttribute(name);
  return value ?? (root instanceof ShadowRoot ? inherited(root.host, selector, name) : undefined);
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

/** What writers are likely to call an attribute instead. */
const NICKNAMES: Record<string, string> = {
  dora: "indicators",
  ura: "ura-indicators",
  uradora: "ura-indicators",
  honba: "repeats",
  tiles: "hand",
};

/** A name without its hyphens and its plural. */
const spelling = (name: string): string => name.replace(/[-_]|s$/g, "");

let bySpelling: Map<string, string> | undefined;

/** A custom element's attributes, or a span's after `data-`. */
function written(element: Element): [string, string][] {
  const prefix = element.localName.startsWith("mahjong-") ? "" : "data-";
  const filled = [...element.attributes].filter(({ name, value }) => name.startsWith(prefix) && value.trim());
  return filled.map(({ name, value }) => [name.slice(prefix.length), value]);
}

export function readSettings(element: Element): Settings {
  const names = (): [string, string][] => [
    ...attributeNames().map((name): [string, string] => [name, name]),
    ...Object.entries(NICKNAMES),
  ];
  bySpelling ??= new Map(names().map(([given, name]) => [spelling(given), name]));
  const own: Record<string, string> = {};
  let misspelt;
  for (const [name, value] of written(element)) {
    const suggestion = bySpelling.get(spelling(name));
    if (suggestion === name) own[name] = value;
    else if (suggestion) misspelt = { name, suggestion };
  }
  const rules = fromArticle(element, "rules");
  // The article's options belong to the article's rules, and not to a hand that names others.
  const sharesRules = !rules || !own.rules || own.rules === rules || own.show === "compare";
  const options = `${sharesRules ? fromArticle(element, "options") : ""} ${own.options ?? ""}`;
  if (element.localName === "mahjong-calculator") own.show = "calculator";
  const text = element.textContent.trim();
  const hand = element.getAttribute("data-mahjong")?.trim() || (own.show === "calculator" ? "" : text);
  const attributes = { hand, rules, theme: fromArticle(element, "theme"), lang: language(element), ...own, options };
  return { attributes, misspelt, hasText: text !== "", site: defaults.site };
}
