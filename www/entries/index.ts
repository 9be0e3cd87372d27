// `mahjong-rules`: the package's public interface.
export * from "../api/index.js";
export { renderSvg } from "../tiles/render-svg.js";
