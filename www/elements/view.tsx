// What one shadow root holds: tiles in a sentence, a figure, or the text and why it stays.
import { render, type VNode } from "preact";
import { engine } from "../api/engine.js";
import { MahjongError, ruleset } from "../api/index.js";
import { attributesFrom, plainText } from "../app/embed/attributes.js";
import { faultText } from "../app/embed/fault-text.js";
import { linkTo } from "../app/embed/link.js";
import { withExample } from "../app/embed/pattern.js";
import { asidesOf, inputOf, sceneOf } from "../app/embed/scene.js";
import { ifPossible } from "../app/model/attempt.js";
import { rulesOf } from "../app/model/input.js";
import { GuideContext, type GuideAddress } from "../app/results/entry-link.js";
import appCss from "../app/styles/app.css";
import { errorText } from "../app/ui/names.js";
import { Surface } from "../app/ui/surface.js";
import { EMBEDDED, FIGURE_FAULTS } from "../locales/page/figure.js";
import { say } from "../locales/page/phrases.js";
import { element } from "../tiles/shape.js";
import { calculatorFor } from "./calculator.js";
import figureCss from "./figure.css";
import { FigureView } from "./figure.js";
import type { View, ViewMaker } from "./host.js";
import { dress, inlineNodes, textNodes } from "./plain.js";
import { readRequest, type Request } from "./request.js";
import type { Settings } from "./settings.js";

let wasmStarts: boolean | undefined;

/** Tried once: a policy that refuses the first hand refuses them all, and reports each attempt. */
function wasmAllowed(): boolean {
  try {
    wasmStarts ??= Boolean(engine());
  } catch (refusal) {
    console.warn("mahjong-rules: hands stay as text, because WebAssembly cannot start here.", refusal);
    wasmStarts = false;
  }
  return wasmStarts;
}

function reasonFor(error: unknown, { attributes }: Settings, { lang, figure }: Request): string {
  if (!(error instanceof MahjongError)) return errorText(error, lang);
  // The page's writer needs the ids that its reader is spared.
  console.info(`mahjong-rules: ${error.message}`);
  const rules = ifPossible(() => ruleset({ rules: inputOf(figure).rules }));
  return faultText(error, attributes, lang, rules);
}

function formFault({ stray }: Settings, { wrongChoice, lang }: Request): string | undefined {
  if (stray) return say(FIGURE_FAULTS.misspelt, lang, { ...stray });
  return wrongChoice && say(FIGURE_FAULTS.unknownChoice, lang, wrongChoice);
}

class FullView implements View {
  private hasFigure = false;

  constructor(private readonly root: ShadowRoot) {}

  show(settings: Settings): void {
    const request = readRequest(settings);
    const { figure, inline, lang } = request;
    const explain = (reason: string): void =>
      this.putPlain(textNodes(settings, request, element("span", { class: "reason", lang }, reason)));

    const fault = formFault(settings, request);
    if (fault) return explain(fault);
    if (!wasmAllowed()) {
      const href = !inline && linkTo(settings.site, figure);
      const onward = href ? [element("a", { class: "onward", href }, say(EMBEDDED.open, lang))] : [];
      return this.putPlain(textNodes(settings, request, ...onward));
    }
    try {
      this.draw(settings, request);
    } catch (error) {
      explain(reasonFor(error, settings, request));
    }
  }

  clear(): void {
    this.putPlain([]);
  }

  private draw(written: Settings, request: Request): void {
    const { inline, lang } = request;
    const figure = withExample(request.figure, lang, { inline });
    // A copy of a pattern has its example's tiles.
    const settings = request.figure.pattern ? { ...written, attributes: attributesFrom(figure.position) } : written;
    const { host } = this.root;
    if (figure.show === "calculator") return this.putFigure(calculatorFor(host, figure), settings, request);
    const scene = sceneOf(figure, lang);
    if (inline) return this.putPlain(inlineNodes(settings, scene.hand, asidesOf(scene, figure), lang));
    const link = linkTo(settings.site, figure, scene.hand.faceUp);
    const notation = plainText(settings.attributes);
    // Another hand is another problem, but another language is not.
    const key = JSON.stringify([notation, figure.answer]);
    const guide: GuideAddress = {
      rules: rulesOf(inputOf(figure)),
      link: (pattern) => linkTo(settings.site, { ...figure, pattern }),
    };
    this.putFigure(
      <GuideContext.Provider value={guide}>
        <FigureView key={key} host={host} scene={scene} notation={notation} link={link} />
      </GuideContext.Provider>,
      settings,
      request,
    );
  }

  private putPlain(nodes: (Node | string)[]): void {
    if (this.hasFigure) render(null, this.root);
    this.hasFigure = false;
    dress(this.root);
    this.root.replaceChildren(...nodes);
  }

  private putFigure(content: VNode, { isUnclosed }: Settings, { theme, lang }: Request): void {
    if (!this.hasFigure) this.root.replaceChildren();
    this.hasFigure = true;
    dress(this.root, appCss, figureCss);
    const realm = this.root.ownerDocument.defaultView;
    render(
      <>
        <div class={`frame figure ${theme}${realm && realm !== realm.top ? " framed" : ""}`}>
          <Surface lang={lang}>{content}</Surface>
        </div>
        {isUnclosed && <slot />}
      </>,
      this.root,
    );
  }
}

export const fullView: ViewMaker = (root) => new FullView(root);
