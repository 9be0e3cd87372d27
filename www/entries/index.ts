// `mahjong-rules`: the package's public interface.
export * from "../api/index.js";
export { renderSvg } from "../app/embed/render-svg.js";
export type { DrawnFigure } from "../app/embed/picture.js";
