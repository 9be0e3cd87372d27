// Writes www/tiles/lettering/{latin,han}.ts: the outline of each character that a picture can say, from Noto Sans CJK.
// Run it after a change to such words. It takes the path of NotoSansCJK-Regular.ttc, which Debian has in fonts-noto-cjk.
import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ensurePackages } from "./lib/packages.mjs";
import { Failure, inRoot } from "./lib/shell.mjs";
import { importSource } from "./lib/source.mjs";

const DEBIAN_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
const FACES = { ja: "NotoSansCJKjp-Regular", "zh-Hans": "NotoSansCJKsc-Regular" };
const CREDIT =
  "/*! Outlines from Noto Sans CJK, (c) 2014-2021 Adobe (OFL 1.1). */\n// Written by `npm run lettering`.\n";

const EM = 100;
/** In hundredths of an em, how far a curve may lie from the line that replaces it. */
const FLAT = 0.7;

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const isLatin = (character) => character < "\u2e80";

function isFlat([x0, y0], [x1, y1, x2, y2, x3, y3]) {
  const distance = (x, y) => Math.abs((x - x0) * (y3 - y0) - (y - y0) * (x3 - x0)) / Math.hypot(x3 - x0, y3 - y0);
  return Math.max(distance(x1, y1), distance(x2, y2)) < FLAT;
}

/** A glyph as a relative SVG path, on a grid of `1 / steps` hundredths of an em. */
function pathOf(glyph, unitsPerEm, steps) {
  const scale = EM / unitsPerEm;
  const snapped = (value) => Math.round(value * steps) / steps;
  let [text, exact, pen, start] = ["", [0, 0], [0, 0], [0, 0]];
  const write = (letter, numbers) => (text += letter + numbers.join(" ").replace(/ -/g, "-").replace(/\b0\./g, "."));
  for (const { command, args } of glyph.path.scale(scale, -scale).commands) {
    if (command === "closePath") {
      [text, pen] = [`${text}z`, start];
      continue;
    }
    const moves = args.map((value, index) => snapped(value) - pen[index % 2]);
    const [dx, dy] = moves.slice(-2);
    if (command === "moveTo") write("m", moves);
    else if (command === "bezierCurveTo" && !isFlat(exact, args)) write("c", moves);
    else if (dx && dy) write("l", [dx, dy]);
    else if (dx || dy) write(dx ? "h" : "v", [dx || dy]);
    exact = args.slice(-2);
    pen = exact.map(snapped);
    if (command === "moveTo") start = pen;
  }
  return text;
}

function outlinesOf(font, characters, steps) {
  const entries = [...new Set(characters)].sort().map((character) => {
    if (!font.hasGlyphForCodePoint(character.codePointAt(0))) throw new Failure(`The font has no "${character}".`);
    const glyph = font.glyphForCodePoint(character.codePointAt(0));
    return [
      character,
      [Math.round((glyph.advanceWidth * EM) / font.unitsPerEm), pathOf(glyph, font.unitsPerEm, steps)],
    ];
  });
  return Object.fromEntries(entries);
}

const literal = (outlines) =>
  `{\n${Object.entries(outlines)
    .map(([character, outline]) => `  ${JSON.stringify(character)}: ${JSON.stringify(outline)},\n`)
    .join("")}}`;

function writeModule(name, type, value) {
  const code = `import type { ${type} } from "./outlines.js";\n\nexport const ${name}: ${type} = ${value};\n`;
  writeFileSync(inRoot("www/tiles/lettering", `${name.toLowerCase()}.ts`), CREDIT + code);
}

export default async function lettering([path = DEBIAN_FONT]) {
  if (!existsSync(path)) throw new Failure(`${path} is missing. Give the path of NotoSansCJK-Regular.ttc.`);
  ensurePackages(inRoot("scripts/lettering"));
  const fonts = createRequire(inRoot("scripts/lettering/package.json"))("fontkit").openSync(path);
  const [japanese, chinese] = Object.values(FACES).map((face) => fonts.getFont(face));
  const { pictureWords } = await importSource("app/embed/picture-words");
  const [en, ja, zh] = ["en", ...Object.keys(FACES)].map((lang) => [...pictureWords(lang).join("")]);

  // Captions in English are the writer's own, so they get more than our words need.
  const latin = [...ASCII, ..."\u00a0·×−–—‘’“”…éōū", ...en, ...ja, ...zh].filter(isLatin);
  writeModule("LATIN", "Outlines", literal(outlinesOf(japanese, latin, 2)));
  const wide = (characters) => characters.filter((character) => !isLatin(character));
  const ofJapanese = outlinesOf(japanese, wide([...en, ...ja]), 1);
  const ofChinese = Object.entries(outlinesOf(chinese, wide(zh), 1));
  const differing = ofChinese.filter(([character, [, outline]]) => ofJapanese[character]?.[1] !== outline);
  writeModule(
    "HAN",
    "HanOutlines",
    `{ ja: ${literal(ofJapanese)}, "zh-Hans": ${literal(Object.fromEntries(differing))} }`,
  );
}
