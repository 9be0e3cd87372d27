import { GLYPHS } from "./glyphs.js";
import { around, BLACK, BLUE, circle, dots, fill, GOLD, GREEN, IVORY, line, moved, PINK, RED } from "./ink.js";
import type { Shape } from "./shape.js";

const BARK = "#6b4226";

/** A pointed leaf or petal from one point to another. */
function leaf(x1: number, y1: number, x2: number, y2: number, breadth = 0.3): string {
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const [dx, dy] = [(y2 - y1) * breadth, (x1 - x2) * breadth];
  const bulge = (side: number): string => `Q${Math.round(x + side * dx)} ${Math.round(y + side * dy)}`;
  return `M${x1} ${y1}${bulge(1)} ${x2} ${y2}${bulge(-1)} ${x1} ${y1}`;
}

function petals(x: number, y: number, tips: [number, number][], breadth: number): string {
  return tips.map((tip) => leaf(x, y, ...tip, breadth)).join("");
}

function blossom(colour: string, x: number, y: number, size: number): Shape[] {
  return [
    fill(colour, dots(around(x, y, size * 0.6, 5), size * 0.42)),
    fill(IVORY, circle(x, y, size * 0.34)),
    fill(GOLD, circle(x, y, size * 0.22)),
  ];
}

const PICTURES: (() => Shape[])[] = [
  () => [
    line(GREEN, 11, "M180 290Q176 350 150 396"),
    fill(GREEN, leaf(160, 380, 30, 300) + leaf(164, 384, 292, 338)),
    ...blossom(PINK, 190, 246, 88),
  ],
  () => [
    fill(
      PINK,
      petals(
        160,
        330,
        [
          [160, 170],
          [84, 200],
          [236, 200],
          [30, 276],
          [290, 276],
        ],
        0.36,
      ),
    ),
    line(IVORY, 6, leaf(160, 330, 160, 170, 0.36)),
    fill(GREEN, leaf(20, 368, 296, 368, 0.2)),
  ],
  () => [
    line(BARK, 11, "M160 320Q156 370 132 396"),
    fill(
      GOLD,
      petals(
        164,
        316,
        [
          [170, 150],
          [62, 196],
          [280, 200],
          [30, 326],
          [296, 334],
        ],
        0.36,
      ),
    ),
    line(RED, 6, "M164 316L168 196M164 316L92 230M164 316L248 232M164 316L72 322M164 316L256 328"),
  ],
  () => [
    line(
      BLUE,
      13,
      around(176, 278, 112, 6)
        .map(([x, y]) => `M176 278L${x} ${y}`)
        .join(""),
    ),
    fill(BLUE, dots(around(176, 278, 76, 6), 19) + circle(176, 278, 36)),
    fill(IVORY, circle(176, 278, 17)),
  ],
  () => [
    line(BARK, 15, "M20 390L110 330L150 262L250 190M110 330L220 350L284 320"),
    ...blossom(RED, 96, 256, 66),
    ...blossom(RED, 232, 168, 56),
    ...blossom(RED, 214, 330, 56),
  ],
  () => [
    fill(
      GREEN,
      "M150 396Q100 230 4 216Q84 260 134 396ZM156 396Q210 280 298 290Q222 304 174 396ZM146 396Q70 320 10 350Q70 340 124 396ZM146 396Q130 270 206 180Q150 280 162 396Z",
    ),
    fill("#7a3fa6", petals(210, 190, around(210, 190, 92, 5), 0.36)),
    fill(GOLD, circle(210, 190, 15)),
  ],
  () => [
    line(GREEN, 24, "M190 388L194 310M196 280L202 200M204 170L214 96"),
    fill(
      GREEN,
      petals(
        178,
        290,
        [
          [20, 250],
          [40, 340],
          [100, 394],
        ],
        0.2,
      ) +
        petals(
          214,
          186,
          [
            [298, 130],
            [296, 270],
          ],
          0.24,
        ) +
        leaf(186, 186, 70, 210, 0.2),
    ),
  ],
  () => [
    fill(GREEN, leaf(150, 392, 14, 330) + leaf(156, 394, 290, 366)),
    line(GREEN, 11, "M180 290Q176 350 152 394"),
    fill(GOLD, petals(188, 244, around(188, 244, 108, 16), 0.24)),
    fill(IVORY, circle(188, 244, 33)),
    fill(RED, circle(188, 244, 25)),
  ],
];

const NAMES = ["春", "夏", "秋", "冬", "梅", "蘭", "竹", "菊"] as const;

/** The four seasons, named in red, then the four plants, named in black. */
export function flower(rank: number): Shape[] {
  const name = NAMES[rank - 1];
  const picture = PICTURES[rank - 1];
  if (!name || !picture) return [];
  const ink = rank <= 4 ? RED : BLACK;
  return [...picture(), moved("translate(-8 -10) scale(1.05)", fill(ink, GLYPHS[name]), line(ink, 3, GLYPHS[name]))];
}
