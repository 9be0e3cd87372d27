import type { Estimate, TableStatistics } from "../../api/index.js";

/** The square of 1.96, the width of a 95% interval in standard errors. */
const Z_SQUARED = 3.84;

/** The estimated share of wins for a line that no win had. Its upper bound is that of Wilson's interval. */
export const neverSeen = ({ hands, win }: TableStatistics): Estimate => ({
  mean: 0,
  low: 0,
  high: Z_SQUARED / (hands * win.mean + Z_SQUARED),
});

/** Whether the 95% interval of the gap between two estimates leaves out zero, taking them as independent. */
export function beyondNoise(estimates: Estimate[]): boolean {
  const [lower, higher] = estimates.toSorted((a, b) => a.mean - b.mean);
  return (
    !!lower && !!higher && higher.mean - lower.mean > Math.hypot(lower.high - lower.mean, higher.mean - higher.low)
  );
}
