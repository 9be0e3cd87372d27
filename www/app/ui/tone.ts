/** The class that colours a change of score. */
export const toneOf = (change: number): string | undefined => (change > 0 ? "gain" : change < 0 ? "loss" : undefined);
