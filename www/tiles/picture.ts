import { rounded, type Block } from "./blocks.js";
import { shape, SVG_NAMESPACE, toMarkup } from "./shape.js";

export interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  svg: string;
}

/** A box as a standalone SVG document, with no styles or ids to clash with its host. */
export function pictureFrom({ width, height, shapes }: Block, label: string, scale: number): Picture {
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const viewBox = `0 0 ${rounded(width)} ${rounded(height)}`;
  const attributes = { xmlns: SVG_NAMESPACE, viewBox, ...size, role: "img", "aria-label": label };
  return { ...size, svg: toMarkup(shape("svg", attributes, shape("title", {}, label), ...shapes)) };
}
