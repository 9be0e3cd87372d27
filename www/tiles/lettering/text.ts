// Sets text in outlines, so that a picture needs no font on its reader's machine.
import type { Language } from "../../locales/page/phrases.js";
import { column, rounded, type Block } from "../blocks.js";
import { shape, type Shape } from "../shape.js";
import { LATIN } from "./latin.js";
import type { HanOutlines, Outlines } from "./outlines.js";

export interface TextStyle {
  size: number;
  colour: string;
  bold?: boolean;
}

/** Text in lines no wider than `width`. */
export type SetText = (text: string, style: TextStyle, width?: number, align?: 0 | 0.5 | 1) => Block;

const EM = 100;
const LINE_HEIGHT = 1.35;
const WIDE = /[\u2e80-\u{10ffff}]/u;
/** A line may end after a word or a wide character, but keeps the punctuation that follows it. */
const UNBROKEN = /[（「]?(?:[^ \u2e80-\u{10ffff}]{1,24}|.)[、。：？）」]*(?: ·)? */gsu;

export function textSetter(lang: Language, han: HanOutlines): SetText {
  const glyphOf = (character: string): Outlines[string] | undefined =>
    LATIN[character] ?? han[lang]?.[character] ?? han.ja?.[character] ?? han["zh-Hans"]?.[character];
  const advanceOf = (text: string): number =>
    [...text].reduce((sum, character) => sum + (glyphOf(character)?.[0] ?? (WIDE.test(character) ? EM : 0.62 * EM)), 0);

  function lineOf(text: string, { size, colour, bold }: TextStyle): Block {
    // A writer's caption can hold any character, and those that have no outline are left to the reader's fonts.
    const unknown: { x: number; text: string }[] = [];
    let [x, d, joins] = [0, "", false];
    for (const character of text) {
      const glyph = glyphOf(character);
      const last = unknown.at(-1);
      if (glyph) d += glyph[1] && `M${rounded(x)} 0${glyph[1]}`;
      else if (joins && last) last.text += character;
      else unknown.push({ x, text: character });
      joins = !glyph;
      x += advanceOf(character);
    }
    const font = { "font-size": EM, "font-family": "sans-serif", lang };
    const parts: Shape[] = [
      shape("path", { d }),
      ...unknown.map((run) =>
        shape("text", { x: rounded(run.x), textLength: rounded(advanceOf(run.text)), ...font }, run.text),
      ),
    ];
    const weight = { stroke: colour, "stroke-width": bold ? 2.4 : 0.5, "stroke-linejoin": "round" };
    const transform = `translate(0 ${rounded(size * 1.05)}) scale(${size / EM})`;
    return {
      width: (x * size) / EM,
      height: size * LINE_HEIGHT,
      shapes: [shape("g", { transform, fill: colour, ...weight }, ...parts)],
    };
  }

  return (text, style, width = Infinity, align = 0) => {
    const lines: string[] = [];
    for (const [piece] of text.replace(/[\t\n\r ]+/g, " ").matchAll(UNBROKEN)) {
      const longer = (lines.at(-1) ?? "") + piece;
      if (lines.length > 0 && (advanceOf(longer.trimEnd()) * style.size) / EM <= width)
        lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
    return column(
      lines.map((line) => lineOf(line.trimEnd(), style)),
      0,
      align,
    );
  };
}
