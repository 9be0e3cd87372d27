// mahjong.js: the elements, and the package's functions in the global `MahjongRules`.
import * as engine from "../api/index.js";
import { renderWith, type DrawnFigure, type PictureOptions } from "../app/embed/picture.js";
import { globals, HAND_OVER, start } from "../elements/classic.js";
import { fullView } from "../elements/view.js";

// The outlines of Japanese and Chinese would cost every reader of every article, for a function that few pages call.
const renderSvg = (hand: string | DrawnFigure, options?: PictureOptions): string => renderWith({}, hand, options);

const earlier = globals.MahjongRules;
if (earlier?.[HAND_OVER]) {
  Object.assign(earlier, engine, { renderSvg });
  earlier[HAND_OVER](fullView);
} else if (!earlier?.mount) {
  start(fullView, { ...engine, renderSvg });
}
