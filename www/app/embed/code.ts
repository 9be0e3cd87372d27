// The HTML that a writer copies, at each of the four levels.
import { queryFrom, type Attributes } from "./attributes.js";

export interface Embed {
  attributes: Attributes;
  /** The folder that the page is served from. */
  site: string;
  /** The address of this hand in the calculator. */
  link: string;
  /** The hand in words. */
  alt: string;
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

const script = (site: string): string => `${opening("script", { src: `${site}mahjong.js` })}</script>`;

/** What a reader sees where the script does not run. */
export const plainText = ({ hand, win }: Attributes): string => [hand, win].filter(Boolean).join(" + ");

export function elementCode({ attributes, site, link }: Embed): string {
  const { show, ...withoutShow } = attributes;
  const [tag, written] = show === "calculator" ? ["mahjong-calculator", withoutShow] : ["mahjong-hand", attributes];
  return `${script(site)}\n${opening(tag, written)}${opening("a", { href: link })}${escaped(plainText(attributes))}</a></${tag}>`;
}

export function spanCode({ attributes, site }: Embed): string {
  return `${script(site)}\n${opening("span data-mahjong", attributes, "data-")}${escaped(plainText(attributes))}</span>`;
}

export function iframeCode({ attributes, site, alt }: Embed, height: number): string {
  const src = `${site}embed.html?${queryFrom(attributes)}`;
  return `${opening("iframe", { src, title: alt, width: "100%", height: String(height), frameborder: "0", loading: "lazy" })}</iframe>`;
}

export function pictureCode({ link, alt }: Embed, src: string, { width, height }: Size): string {
  return `${opening("a", { href: link })}${opening("img", { src, alt, width: String(width), height: String(height) })}</a>`;
}
