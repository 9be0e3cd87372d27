// The demonstration article, written out in each language when the site is built. Its figures are the Embed dialog's code.
import type { Show } from "../app/embed/attributes.js";
import {
  elementCode,
  embedOf,
  escaped,
  frameAddress,
  iframeCode,
  pictureCode,
  spanCode,
  type Embed,
} from "../app/embed/code.js";
import { figureFrom } from "../app/embed/figure.js";
import { fragmentFor } from "../app/embed/link.js";
import { pictureOf } from "../app/embed/picture.js";
import { sceneOf } from "../app/embed/scene.js";
import { ARTICLE } from "../locales/page/article.js";
import { LANGUAGES, say, translator, type Language } from "../locales/page/phrases.js";
import { HAN } from "../tiles/lettering/han.js";
import { FIGURES } from "./figures.js";

type Name = keyof typeof FIGURES;

const FRAME_HEIGHT = 440;

const withTiles = (html: string): string => html.replace(/\[\[(.+?)\]\]/g, "<mahjong-hand>$1</mahjong-hand>");

function filesIn(lang: Language): [name: string, text: string][] {
  const t = translator(ARTICLE, lang);
  const figureOf = (name: Name) => figureFrom(FIGURES[name], (FIGURES[name] as { show?: Show }).show ?? "tiles");
  function embed(name: Name, caption?: string): Embed {
    const figure = figureOf(name);
    const scene = figure.show === "calculator" ? undefined : sceneOf(figure, lang);
    const attributes = { ...FIGURES[name], ...(caption && { caption }) };
    return embedOf(
      scene,
      { attributes, site: "./", link: `./${fragmentFor(figure, scene?.hand.faceUp)}`, lang },
      t("explanation"),
    );
  }
  const text = (key: keyof typeof ARTICLE): string => `<p>${withTiles(t(key))}</p>`;
  const heading = (key: keyof typeof ARTICLE): string => `<h2>${t(key)}</h2>`;
  const shown = (code: string): string =>
    `${code}\n<details class="markup"><summary>${t("markup")}</summary><pre>${escaped(code)}</pre></details>`;

  const picture = pictureOf(figureOf("score"), lang, HAN);
  const pictureName = `article-${lang}.svg`;
  const framed = embed("xiamen");
  const languages = LANGUAGES.map(
    (other) =>
      `<a href="article-${other}.html" lang="${other}"${other === lang ? ' aria-current="page"' : ""}>${say(ARTICLE.language, other)}</a>`,
  );
  const body = [
    `<h1>${t("title")}</h1>`,
    `<p class="lead">${t("lead")}</p>`,
    heading("shapes"),
    shown(text("shapesText")),
    shown(elementCode(embed("blocks", t("blocks")))),
    text("straightText"),
    shown(spanCode(embed("straight", t("straight")))),
    heading("worth"),
    text("patternText"),
    shown(elementCode(embed("pattern"))),
    text("waitsText"),
    shown(elementCode(embed("waits"))),
    text("scoreText"),
    shown(elementCode(embed("score"))),
    text("paymentsText"),
    shown(elementCode(embed("payments"))),
    heading("problem"),
    text("problemText"),
    shown(withTiles(elementCode(embed("problem")))),
    heading("elsewhere"),
    text("compareText"),
    shown(elementCode(embed("compare"))),
    text("xiamenText"),
    shown(iframeCode(framed, frameAddress(framed), FRAME_HEIGHT)),
    heading("picture"),
    text("pictureText"),
    shown(pictureCode(embed("score"), pictureName, picture)),
    heading("tryIt"),
    text("tryText"),
    shown(elementCode(embed("calculator"))),
  ];
  const page = `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t("title")}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="article.css">
<script src="mahjong-lite.js" data-theme="auto"></script>
<nav><a href="./">${t("calculator")}</a> ${languages.join(" ")}</nav>
<main>
${body.join("\n")}
</main>
<footer>${t("footer")}</footer>
</html>
`;
  return [
    [`article-${lang}.html`, page],
    [pictureName, picture.svg],
  ];
}

/** The text of each file, by its name. */
export const articleFiles = (): Record<string, string> => Object.fromEntries(LANGUAGES.flatMap(filesIn));
