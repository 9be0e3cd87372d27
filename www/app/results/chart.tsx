import type { ComponentChildren, VNode } from "preact";
import { ADVICE } from "../../locales/page/advice.js";
import { useFigures, usePhrases } from "../ui/language.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 180, 38, 10, 8, 22];
const GRID_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.25];

/** The chance to have won by each draw. The children stand beside the caption. */
export function Chart({ winByDraw, children }: { winByDraw: number[]; children?: ComponentChildren }): VNode | null {
  const t = usePhrases(ADVICE);
  const { percent } = useFigures();
  if (winByDraw.length === 0) return null;
  const highest = Math.max(...winByDraw);
  const step = GRID_STEPS.find((size) => size * 4 >= highest) ?? 0.25;
  const x = (draw: number): number => LEFT + ((WIDTH - LEFT - RIGHT) * draw) / winByDraw.length;
  const y = (share: number): number => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * share) / (step * 4);
  const points = [0, ...winByDraw].map((share, draw) => `${x(draw)},${y(share)}`);
  const spoken = winByDraw.map((share, index) => t("chartPoint", { draw: index + 1, chance: percent(share) }));
  const labelEvery = Math.ceil(winByDraw.length / 12);
  return (
    <figure class="chart">
      <figcaption>
        <span class="label">{t("chart")}</span> {children}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={spoken.join("; ")}>
        {[0, 1, 2, 3, 4].map((line) => (
          <g key={line}>
            <path class="grid" d={`M${LEFT} ${y(line * step)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 6} y={y(line * step) + 4} text-anchor="end">
              {Math.round(line * step * 100)}%
            </text>
          </g>
        ))}
        <polyline class="curve" points={points.join(" ")} />
        {winByDraw.map((share, index) => (
          <g key={index}>
            <circle cx={x(index + 1)} cy={y(share)} r="2.5">
              <title>{spoken[index]}</title>
            </circle>
            {(index + 1) % labelEvery === 0 && (
              <text x={x(index + 1)} y={HEIGHT - 5} text-anchor="middle">
                {index + 1}
              </text>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}
