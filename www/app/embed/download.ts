import { saveFile } from "../ui/save-file.js";

/** A PNG has this many pixels to each of the page's, to stay sharp on a phone. */
const PNG_SCALE = 2;

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

async function asPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export type PictureFormat = "png" | "svg";

export async function download(svg: string, name: string, format: PictureFormat): Promise<void> {
  saveFile(format === "png" ? await asPng(svg) : new Blob([svg], { type: "image/svg+xml" }), `${name}.${format}`);
}
