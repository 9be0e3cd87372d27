import { around, BLUE, circle, dots, fill, GREEN, IVORY, line, RED } from "./ink.js";
import type { Shape } from "./shape.js";

type Centres = [x: number, y: number][];

function grid(columns: number[], rows: number[]): Centres {
  return rows.flatMap((y) => columns.map((x): [number, number] => [x, y]));
}

/** A function, because bundlers keep a computed table even for those who draw nothing. */
const layouts = (): Record<number, { radius: number; plain: Centres; red?: Centres }> => ({
  2: { radius: 88, plain: grid([150], [100, 300]) },
  3: {
    radius: 68,
    plain: [
      [68, 72],
      [232, 328],
    ],
    red: [[150, 200]],
  },
  4: { radius: 68, plain: grid([72, 228], [96, 304]) },
  5: { radius: 64, plain: grid([66, 234], [78, 322]), red: [[150, 200]] },
  6: { radius: 58, plain: grid([86, 214], [62]), red: grid([86, 214], [218, 340]) },
  7: {
    radius: 50,
    plain: [
      [52, 52],
      [150, 92],
      [248, 132],
    ],
    red: grid([94, 206], [244, 350]),
  },
  8: { radius: 49, plain: grid([92, 208], [47, 149, 251, 353]) },
  9: { radius: 49, plain: grid([48, 150, 252], [66, 334]), red: grid([48, 150, 252], [200]) },
});

function coins(colour: string, centres: Centres, radius: number): Shape[] {
  if (centres.length === 0) return [];
  const petals = centres.flatMap(([x, y]) => around(x, y, radius * 0.38, 6));
  return [
    fill(colour, dots(centres, radius)),
    line(IVORY, Math.round(radius * 0.11), dots(centres, radius * 0.72)),
    fill(IVORY, radius > 60 ? dots([...petals, ...centres], radius * 0.12) : dots(centres, radius * 0.22)),
  ];
}

function wheel(): Shape[] {
  return [
    fill(GREEN, circle(150, 200, 150)),
    line(IVORY, 7, circle(150, 200, 133)),
    fill(IVORY, dots(around(150, 200, 104, 16), 13) + circle(150, 200, 78)),
    ...coins(RED, [[150, 200]], 69),
  ];
}

/** The face of a circles tile. `colour` paints every coin alike, as on a red five. */
export function circles(rank: number, colour?: string): Shape[] {
  const layout = layouts()[rank];
  if (!layout) return wheel();
  return [
    ...coins(colour ?? BLUE, layout.plain, layout.radius),
    ...coins(colour ?? RED, layout.red ?? [], layout.radius),
  ];
}
