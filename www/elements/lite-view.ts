// Draws tiles that need no rules, in a sentence or as a figure. All else it leaves as text, and asks for help.
import { isPlain } from "../app/embed/attributes.js";
import { linkTo } from "../app/embed/link.js";
import themeCss from "../app/styles/theme.css";
import { EMBEDDED } from "../locales/page/figure.js";
import { say } from "../locales/page/phrases.js";
import { plainHand, unlitTile } from "../tiles/plain-hand.js";
import { element } from "../tiles/shape.js";
import { handElement } from "../tiles/view.js";
import type { ViewMaker } from "./host.js";
import { readNotation } from "./lite-reader.js";
import { dress, inlineNodes, notation, spanning, spilt, textNodes } from "./plain.js";
import { readRequest, type Request } from "./request.js";
import type { Settings } from "./settings.js";

type PlainHand = ReturnType<typeof plainHand>;

function handOf({ stray, attributes }: Settings, { figure, inline, wrongChoice }: Request): PlainHand | undefined {
  // Rules only check tiles and mark them, so the tiles can show while those are on their way.
  const { rules, options, ...others } = attributes;
  if (stray || wrongChoice || !isPlain(others) || (inline && figure.caption)) return undefined;
  try {
    const hand = plainHand({ ...figure, ...figure.position }, readNotation);
    return unlitTile(hand) ? undefined : hand;
  } catch {
    return undefined;
  }
}

function figureNodes(settings: Settings, { figure, theme, lang }: Request, hand: PlainHand): Node[] {
  const href = linkTo(settings.site, figure, hand.faceUp);
  const under = [
    ...(figure.caption ? [element("span", { class: "caption" }, figure.caption)] : []),
    ...(href ? [element("a", { href }, say(EMBEDDED.open, lang))] : []),
  ];
  const felt = spanning(element("div", { class: "felt laid" }, handElement(hand, lang)), hand);
  const content = element("figure", {}, notation(settings), felt, element("figcaption", { class: "under" }, ...under));
  return [
    element("div", { class: `frame figure ${theme}` }, element("div", { class: "surface", lang }, content)),
    ...spilt(settings),
  ];
}

/** `tell` hears of each host that is drawn, and whether the full script has to draw it again. */
export function liteView(tell: (host: Element, needsMore: boolean) => void): ViewMaker {
  return (root) => ({
    show(settings) {
      const request = readRequest(settings);
      const hand = handOf(settings, request);
      dress(root, ...(hand && !request.inline ? [themeCss] : []));
      if (!hand) root.replaceChildren(...textNodes(settings, request));
      else
        root.replaceChildren(
          ...(request.inline ? inlineNodes(settings, hand, [], request.lang) : figureNodes(settings, request, hand)),
        );
      tell(root.host, !hand || !isPlain(settings.attributes));
    },
    clear: () => root.replaceChildren(),
  });
}
