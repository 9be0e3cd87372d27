import { bamboo } from "./bamboo.js";
import { circles } from "./circles.js";
import { flower } from "./flowers.js";
import { GLYPHS } from "./glyphs.js";
import { around, BLACK, BLUE, BRIGHT_RED, circle, fill, GREEN, IVORY, line, moved, RED } from "./ink.js";
import { shape, type Shape } from "./shape.js";

/** What the rules make of a tile. Each has a badge of its own shape, so colour is never the only sign. */
export type Mark = "wild" | "dead" | "stand-in" | "dora";

/** One tile as it lies on the table. `tile` is a face such as `"5m"`; anything else shows the back. */
export interface Placed {
  tile: string;
  mark?: Mark | undefined;
  sideways?: boolean | undefined;
  /** A highlighted tile has a ring, and stands `RAISE` above its row. */
  lit?: boolean | undefined;
  /** The face of a tile that is turned over. */
  hides?: string | undefined;
}

export const BACK = "x";

/** In tile widths. */
export const RAISE = 0.2;

const SHORT_SIDE = 300;
const LONG_SIDE = 392;
const THICKNESS = 38;
const AMBER = "#e0a030";

const NUMERALS = ["一", "二", "三", "四", "伍", "六", "七", "八", "九"] as const;
const HONOURS = [
  ["東", BLACK],
  ["南", BLACK],
  ["西", BLACK],
  ["北", BLACK],
  undefined,
  ["發", GREEN],
  ["中", RED],
] as const;

function characters(rank: number, colour?: string): Shape[] {
  const numeral = NUMERALS[rank - 1];
  return numeral ? [fill(colour ?? BLACK, GLYPHS[numeral]), fill(colour ?? RED, GLYPHS.萬)] : [];
}

function honour(rank: number): Shape[] {
  const carved = HONOURS[rank - 1];
  if (carved) return [fill(carved[1], GLYPHS[carved[0]])];
  return [line(BLUE, 15, "M38 36H262V364H38Z"), line(BLUE, 8, "M98 68H202L230 96V304L202 332H98L70 304V96Z")];
}

function carving(tile: string): Shape[] | undefined {
  const rank = Number(tile[0]);
  if (/^[1-7]z$/.test(tile)) return honour(rank);
  if (/^[1-8]f$/.test(tile)) return flower(rank);
  if (!/^\d[mps]$/.test(tile)) return undefined;
  const suit = tile[1] === "m" ? characters : tile[1] === "p" ? circles : bamboo;
  if (rank > 0) return suit(rank);
  // Real sets dot their red fives, for players who cannot tell them by colour.
  const dot = tile[1] === "m" ? circle(22, 52, 27) : circle(150, tile[1] === "p" ? 14 : 44, 27);
  return [...suit(5, BRIGHT_RED), fill(BRIGHT_RED, dot)];
}

function star(): string {
  const inner = around(0, 0, 21, 10);
  return `M${around(0, 0, 47, 10)
    .map((tip, step) => (step % 2 ? inner[step] : tip))
    .join("L")}Z`;
}

const MARKS: Record<Mark, { face: string; badge: string; sign: () => Shape }> = {
  wild: { face: "#ffe69a", badge: "#9a5b00", sign: () => fill(IVORY, star()) },
  dead: { face: "#d9dad6", badge: "#4a4f55", sign: () => line(IVORY, 16, "M-22-22L22 22M22-22L-22 22") },
  "stand-in": { face: "#e2eefb", badge: BLUE, sign: () => line(IVORY, 15, "M-26-15H26M-26 15H26") },
  dora: { face: "#ffeedd", badge: "#c2410c", sign: () => fill(IVORY, "M0-40L32 0L0 40L-32 0Z") },
};

/** The width and height of a tile's drawing, in the drawing's own units. */
export function tileSize(sideways = false): [width: number, height: number] {
  return sideways ? [LONG_SIDE, SHORT_SIDE + THICKNESS] : [SHORT_SIDE, LONG_SIDE + THICKNESS];
}

function slab(colour: string, width: number, height: number, edge?: string): Shape {
  const outline: Shape["attributes"] = edge ? { stroke: edge, "stroke-width": 10 } : {};
  return shape("rect", { x: 5, y: 5, width: width - 10, height: height - 10, rx: 38, fill: colour, ...outline });
}

function ring(sideways = false): Shape {
  const [width, height] = tileSize(sideways);
  const box = { x: 12, y: 12, width: width - 24, height: height - 24, rx: 32 };
  return shape("rect", { ...box, fill: "none", stroke: "#f5317f", "stroke-width": 24 });
}

function drawBody({ tile, mark, sideways }: Placed): Shape[] {
  const [width, height] = tileSize(sideways);
  const face = carving(tile);
  const edge = "#7d735a";
  if (!face) {
    return [
      slab("#e6dfc8", width, height, edge),
      slab("#b97c18", width, height - 18),
      slab(AMBER, width, height - THICKNESS),
    ];
  }
  const style = mark && MARKS[mark];
  const turn = sideways ? `translate(0 ${SHORT_SIDE}) rotate(-90) ` : "";
  return [
    slab(AMBER, width, height, edge),
    slab("#ddd5bc", width, height - 18),
    slab(style?.face ?? IVORY, width, height - THICKNESS),
    moved(`${turn}translate(30 36) scale(.8)`, ...face),
    ...(style
      ? [
          moved(
            `translate(${width - 60} 60)`,
            fill(IVORY, circle(0, 0, 60)),
            fill(style.badge, circle(0, 0, 54)),
            style.sign(),
          ),
        ]
      : []),
  ];
}

/** The whole drawing of one tile, within `tileSize`. */
export const drawTile = (placed: Placed): Shape[] => [
  ...drawBody(placed),
  ...(placed.lit ? [ring(placed.sideways)] : []),
];
