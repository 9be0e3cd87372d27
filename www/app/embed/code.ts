// The HTML that a writer copies, at each of the four levels.
import { plainText, queryFrom, type Attributes } from "./attributes.js";

export interface Embed {
  attributes: Attributes;
  /** The folder that the page is served from. */
  site: string;
  /** The address of this hand in the calculator. */
  link: string;
  /** The hand in words. */
  alt: string;
  /** The hand as a picture. */
  svg: string;
}

export interface Size {
  width: number;
  height: number;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);

function opening(tag: string, attributes: Attributes, prefix = ""): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${prefix}${name}="${escaped(value)}"`);
  return `<${tag}${written.join("")}>`;
}

export const scriptCode = ({ site }: Embed): string => `${opening("script", { src: `${site}mahjong.js` })}</script>`;

export function elementCode({ attributes, link }: Embed): string {
  const { show, ...withoutShow } = attributes;
  const [tag, written] = show === "calculator" ? ["mahjong-calculator", withoutShow] : ["mahjong-hand", attributes];
  return `${opening(tag, written)}${opening("a", { href: link })}${escaped(plainText(attributes) || link)}</a></${tag}>`;
}

export function spanCode({ attributes }: Embed): string {
  return `${opening("span data-mahjong", attributes, "data-")}${escaped(plainText(attributes))}</span>`;
}

/** A frame has no text round it to take its language from. */
export const frameAddress = ({ attributes, site }: Embed, lang: string): string =>
  `${site}embed.html?${queryFrom({ ...attributes, lang })}`;

export function iframeCode({ alt }: Embed, src: string, height: number): string {
  return `${opening("iframe", { src, title: alt, width: "100%", height: String(height), frameborder: "0", loading: "lazy" })}</iframe>`;
}

export function pictureCode({ link, alt }: Embed, src: string, { width, height }: Size): string {
  return `${opening("a", { href: link })}${opening("img", { src, alt, width: String(width), height: String(height) })}</a>`;
}
