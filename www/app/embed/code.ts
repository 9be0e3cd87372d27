// The HTML that a writer copies, at each of the four levels.
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import type { Size } from "../../tiles/picture.js";
import { EMBEDDED } from "../../locales/page/figure.js";
import { say, type Language, type Phrase } from "../../locales/page/phrases.js";
import { isPlain, plainText, queryFrom, schemeOf, type Attributes } from "./attributes.js";
import type { Scene } from "./scene.js";
import { describeScene } from "./summary.js";

export interface Embed {
  attributes: Attributes;
  /** The folder that the page is served from. */
  site: string;
  /** The address of this hand in the calculator. */
  link: string;
  /** The hand in words. */
  alt: string;
  lang: Language;
  /** What stands for a pattern's figure where no script runs. */
  title?: string | undefined;
  /** A problem's table in words, and its author's explanation. */
  problem: { table: string; explanation: string } | undefined;
}

/** A calculator has no scene. */
export function embedOf(scene: Scene | undefined, given: Omit<Embed, "alt" | "problem">, explanation: string): Embed {
  const { lang } = given;
  if (!scene) return { ...given, alt: say(EMBED_DIALOG.calculator, lang), problem: undefined };
  const table = describeScene({ ...scene, hand: { tiles: [], faceUp: "" }, working: undefined }, lang);
  return {
    ...given,
    alt: describeScene(scene, lang),
    title: given.attributes.pattern && scene.caption,
    problem: scene.working?.show === "problem" ? { table, explanation } : undefined,
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);

function opening(tag: string, attributes: Attributes, prefix = ""): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${prefix}${name}="${escaped(value)}"`);
  return `<${tag}${written.join("")}>`;
}

export const scriptCode = ({ site, attributes }: Embed): string =>
  `${opening("script", { src: `${site}${isPlain(attributes) ? "mahjong-lite" : "mahjong"}.js` })}</script>`;

/** What asks the question where no script runs. */
const question = ({ attributes, problem, lang }: Embed): string =>
  escaped(`${say(EMBEDDED.question, lang)} ${plainText(attributes)} (${problem?.table})`);

/** The figure draws the answer by itself, so only the explanation is for it too. */
function foldedAnswer({ attributes: { answer }, problem, lang }: Embed): string[] {
  const fold = (tag: string, title: Phrase, text: string | undefined): string[] =>
    text ? [`<${tag}><summary>${say(title, lang)}</summary>${escaped(text)}</details>`] : [];
  return [
    ...fold("details data-question", EMBEDDED.answer, answer),
    ...fold("details", EMBED_DIALOG.explanation, problem?.explanation),
  ];
}

export function elementCode(embed: Embed): string {
  const { attributes, link, problem } = embed;
  const { show, ...withoutShow } = attributes;
  const [tag, written] = show === "calculator" ? ["mahjong-calculator", withoutShow] : ["mahjong-hand", attributes];
  // Markdown leaves a block of HTML alone only if its first tag has a line to itself.
  const content = problem
    ? ["", `<p data-question>${question(embed)}</p>`, ...foldedAnswer(embed), ""].join("\n")
    : `${opening("a", { href: link })}${escaped(embed.title || plainText(attributes) || link)}</a>`;
  return `${opening(tag, written)}${content}</${tag}>`;
}

/** Wikis let no `details` through, so a problem's answer follows its question. */
export function spanCode(embed: Embed): string {
  const { attributes, problem, lang } = embed;
  const answer = attributes.answer ? ` ${say(EMBEDDED.answer, lang)} · ${escaped(attributes.answer)}` : "";
  const content = problem
    ? `<span data-question="">${question(embed)}${answer}</span> ${escaped(problem.explanation)}`
    : escaped(embed.title || plainText(attributes));
  return `${opening("span data-mahjong", attributes, "data-")}${content}</span>`;
}

/** A frame has no text round it to take its language from. */
export function frameAddress({ attributes, site, lang, problem }: Embed): string {
  const explanation = problem?.explanation;
  return `${site}embed.html?${queryFrom({ ...attributes, lang, ...(explanation && { explanation }) })}`;
}

export function iframeCode({ alt, attributes }: Embed, src: string, height: number): string {
  const size = { width: "100%", height: String(height) };
  const look = { frameborder: "0", loading: "lazy", style: `color-scheme:${schemeOf(attributes)}` };
  return `${opening("iframe", { src, title: alt, ...size, ...look })}</iframe>`;
}

export function pictureCode({ link, alt }: Embed, src: string, { width, height }: Size): string {
  const image = { src, alt, width: String(width), height: String(height), style: "max-width:100%;height:auto" };
  return `${opening("a", { href: link })}${opening("img", image)}</a>`;
}
