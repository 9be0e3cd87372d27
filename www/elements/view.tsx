// What one shadow root holds: tiles in a sentence, a figure, or the text and why it stays.
import { render, type VNode } from "preact";
import { engine } from "../api/engine.js";
import { MahjongError, ruleset } from "../api/index.js";
import { plainText } from "../app/embed/attributes.js";
import { ifPossible } from "../app/model/attempt.js";
import { linkFor } from "../app/model/link.js";
import { appStyles } from "../app/styles.js";
import { errorText } from "../app/ui/names.js";
import { Surface } from "../app/ui/surface.js";
import { EMBEDDED } from "../locales/page/embed.js";
import { say } from "../locales/page/phrases.js";
import { handElement, styleSheet, tileStyles } from "../tiles/view.js";
import { calculatorFor } from "./calculator.js";
import { figureFor, tilesOf } from "./figure.js";
import frameCss from "./frame.css";
import { readRequest, type Request } from "./request.js";
import type { Settings } from "./settings.js";

const BLOCK_CSS = ":host(:not([hidden])){display:block;margin-block:1em}";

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

function linkTo(site: string | undefined, { show, input }: Request): string | undefined {
  if (!site) return undefined;
  const link = Object.assign(document.createElement("a"), { href: site });
  link.hash = linkFor(input, show === "compare" ? show : "hand");
  // A `javascript:` address would turn an attribute into code.
  return /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
}

function drawing(host: Element, request: Request, link: string | undefined): VNode {
  const { show, figure, theme, lang } = request;
  if (!figure) {
    const tiles = handElement(tilesOf(request), lang);
    return <span key="inline" class="frame inline" ref={(frame) => frame?.replaceChildren(tiles)} />;
  }
  const content = show === "calculator" ? calculatorFor(host, request) : figureFor(request, link);
  return (
    <div class={`frame figure ${theme}`}>
      <Surface lang={lang}>{content}</Surface>
    </div>
  );
}

function reasonFor(error: unknown, { lang, input }: Request): string {
  if (!(error instanceof MahjongError)) return errorText(error, lang);
  // The page's writer needs the ids that its reader is spared.
  console.info(`mahjong-rules: ${error.message}`);
  return errorText(
    error,
    lang,
    ifPossible(() => ruleset({ rules: input.rules })),
  );
}

export class View {
  private shown: string | undefined;

  constructor(private readonly root: ShadowRoot) {}

  show(settings: Settings): void {
    const key = JSON.stringify(settings);
    if (key === this.shown) return;
    this.shown = key;
    const request = readRequest(settings);
    const link = linkTo(settings.site, request);
    const keepText = (after: VNode | false): void => {
      const text = settings.hasText ? <slot /> : plainText(settings.attributes);
      this.put(
        <>
          {text}
          {after}
        </>,
        false,
      );
    };
    const explain = (reason: string): void =>
      keepText(
        <span class="reason" lang={request.lang}>
          {reason}
        </span>,
      );

    if (request.fault) return explain(request.fault);
    if (!wasmAllowed())
      return keepText(
        request.figure && !!link && (
          <a class="onward" href={link}>
            {say(EMBEDDED.open, request.lang)}
          </a>
        ),
      );
    try {
      this.put(drawing(this.root.host, request, link), request.figure);
    } catch (error) {
      explain(reasonFor(error, request));
    }
  }

  /** Ends whatever is still running, such as a simulation. */
  clear(): void {
    this.shown = undefined;
    render(null, this.root);
  }

  private put(content: VNode, figure: boolean): void {
    // A test runner's imitation browser lays nothing out, and has no such sheets.
    if ("replaceSync" in CSSStyleSheet.prototype) {
      this.root.adoptedStyleSheets = [
        ...(figure ? [...appStyles(), styleSheet(BLOCK_CSS)] : [tileStyles()]),
        styleSheet(frameCss),
      ];
    }
    render(content, this.root);
  }
}
