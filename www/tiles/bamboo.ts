import { BLUE, circle, dots, fill, GOLD, GREEN, IVORY, line, RED } from "./ink.js";
import type { Shape } from "./shape.js";

type Cane = [x1: number, y1: number, x2: number, y2: number];

function upright(columns: number[], ...rows: [top: number, bottom: number][]): Cane[] {
  return rows.flatMap(([top, bottom]) => columns.map((x): Cane => [x, top, x, bottom]));
}

const UPPER: [number, number] = [22, 170];
const LOWER: [number, number] = [230, 378];
const THIRDS: [[number, number], [number, number], [number, number]] = [
  [14, 106],
  [154, 246],
  [294, 386],
];

/** A function, because bundlers keep a computed table even for those who draw nothing. */
const layouts = (): Record<number, { plain: Cane[]; red?: Cane[] }> => ({
  2: { plain: upright([150], UPPER, LOWER) },
  3: { plain: [...upright([150], UPPER), ...upright([70, 230], LOWER)] },
  4: { plain: upright([78, 222], UPPER, LOWER) },
  5: { plain: upright([48, 252], UPPER, LOWER), red: upright([150], [126, 274]) },
  6: { plain: upright([46, 150, 254], UPPER, LOWER) },
  7: { plain: upright([46, 150, 254], THIRDS[1], THIRDS[2]), red: upright([150], THIRDS[0]) },
  8: {
    plain: [
      ...upright([30, 270], UPPER, LOWER),
      [68, 158, 140, 62],
      [232, 158, 160, 62],
      [68, 242, 140, 338],
      [232, 242, 160, 338],
    ],
  },
  9: { plain: upright([46, 254], ...THIRDS), red: upright([150], ...THIRDS) },
});

/** The point `share` of the way along a cane, moved `aside` at right angles to it. */
function along([x1, y1, x2, y2]: Cane, share: number, aside = 0): string {
  const across = aside / Math.hypot(x2 - x1, y2 - y1);
  const x = x1 + (x2 - x1) * share + (y2 - y1) * across;
  const y = y1 + (y2 - y1) * share - (x2 - x1) * across;
  return `${Math.round(x)} ${Math.round(y)}`;
}

function canes(colour: string, all: Cane[]): Shape[] {
  if (all.length === 0) return [];
  const trace = (draw: (cane: Cane) => string): string => all.map(draw).join("");
  const joint = (cane: Cane, share: number): string => `M${along(cane, share, -19)}L${along(cane, share, 19)}`;
  const stretch = (cane: Cane, from: number, to: number): string => `M${along(cane, from)}L${along(cane, to)}`;
  return [
    line(
      colour,
      44,
      trace((cane) => stretch(cane, 0.08, 0.92)),
    ),
    line(
      colour,
      27,
      trace((cane) => joint(cane, 0) + joint(cane, 0.5) + joint(cane, 1)),
    ),
    line(
      IVORY,
      9,
      trace((cane) => stretch(cane, 0.1, 0.38) + stretch(cane, 0.62, 0.9)),
    ),
  ];
}

function peacock(): Shape[] {
  const eyes: [number, number][] = [
    [38, 150],
    [76, 78],
    [150, 46],
    [224, 78],
    [262, 150],
  ];
  return [
    fill(GREEN, "M150 280L14 186L60 84L150 50L240 84L286 186Z"),
    fill(GREEN, dots(eyes, 44)),
    line(IVORY, 6, "M150 250L50 102M150 250L108 48M150 250L192 48M150 250L250 102"),
    fill(IVORY, dots(eyes, 23)),
    fill(RED, dots(eyes, 14)),
    line(RED, 11, "M132 320L124 384M98 390L124 384L144 394M172 320L182 384M164 394L182 384L208 390"),
    line(IVORY, 20, PEACOCK_BODY),
    fill(BLUE, PEACOCK_BODY),
    fill(GOLD, "M120 150L76 172L124 178Z"),
    fill(IVORY, circle(143, 158, 8)),
    line(IVORY, 7, "M146 262Q150 304 200 296M170 258Q176 280 204 276"),
  ];
}

const PEACOCK_BODY =
  "M118 160C118 122 178 120 178 164C178 190 164 204 176 224C214 232 232 272 240 316C200 344 92 352 88 280C86 232 138 214 132 188C124 182 118 172 118 160Z";

/** The face of a bamboo tile. `colour` paints every cane alike, as on a red five. */
export function bamboo(rank: number, colour?: string): Shape[] {
  const layout = layouts()[rank];
  if (!layout) return peacock();
  return [...canes(colour ?? GREEN, layout.plain), ...canes(colour ?? RED, layout.red ?? [])];
}
