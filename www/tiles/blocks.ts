// The boxes that a picture is built of. Lengths are pixels.
import { drawTile, RAISE, tileSize } from "./art.js";
import { moved } from "./ink.js";
import { GROUP_GAP, layOut, type HandData } from "./layout.js";
import { shape, type Shape } from "./shape.js";

export interface Block {
  width: number;
  height: number;
  shapes: Shape[];
}

/** Where a box lies in the room that is left over: 0 at its start, 0.5 in the middle and 1 at its end. */
type Alignment = 0 | 0.5 | 1;

export const rounded = (length: number): number => Math.round(length * 100) / 100;

const at = (x: number, y: number, { shapes }: Block): Shape[] =>
  x === 0 && y === 0 ? shapes : [moved(`translate(${rounded(x)} ${rounded(y)})`, ...shapes)];

const filledOnly = (blocks: Block[]): Block[] => blocks.filter(({ height }) => height > 0);

export function row(blocks: Block[], gap: number, align: Alignment = 0.5): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let x = 0;
  const shapes = filledOnly(blocks).flatMap((block) => {
    const placed = at(x, (height - block.height) * align, block);
    x += block.width + gap;
    return placed;
  });
  return { width: Math.max(0, x - gap), height, shapes };
}

export function column(blocks: Block[], gap: number, align: Alignment = 0, least = 0): Block {
  const width = Math.max(least, ...blocks.map((block) => block.width));
  let y = 0;
  const shapes = filledOnly(blocks).flatMap((block) => {
    const placed = at((width - block.width) * align, y, block);
    y += block.height + gap;
    return placed;
  });
  return { width, height: Math.max(0, y - gap), shapes };
}

/** As many boxes to a row as fit. */
export function flow(blocks: Block[], width: number, gap: number, align: Alignment = 0): Block {
  const rows: Block[][] = [];
  let room = 0;
  for (const block of blocks) {
    if (block.width > room) {
      rows.push([]);
      room = width;
    }
    rows.at(-1)?.push(block);
    room -= block.width + gap;
  }
  return column(
    rows.map((line) => row(line, gap, 0)),
    gap,
    align,
  );
}

/** A box with a margin round it, on a background if it is given one. */
export function padded(block: Block, margin: number, background?: Shape["attributes"]): Block {
  if (block.height === 0) return block;
  const size = { width: rounded(block.width + 2 * margin), height: rounded(block.height + 2 * margin) };
  return {
    ...size,
    shapes: [...(background ? [shape("rect", { ...size, ...background })] : []), ...at(margin, margin, block)],
  };
}

export function handBlock(hand: HandData, tileWidth: number): Block {
  const [unit] = tileSize();
  const groups = layOut(hand).map((group) =>
    group.map((placed) => {
      const [width, height] = tileSize(placed.sideways);
      return { width, height: height + (placed.lit ? RAISE * unit : 0), shapes: drawTile(placed) };
    }),
  );
  const { width, height, shapes } = row(
    groups.map((group) => row(group, 0, 1)),
    GROUP_GAP * unit,
    1,
  );
  const scale = tileWidth / unit;
  return { width: width * scale, height: height * scale, shapes: [moved(`scale(${scale.toPrecision(5)})`, ...shapes)] };
}
