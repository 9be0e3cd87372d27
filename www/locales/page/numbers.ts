import type { Phrases } from "./phrases.js";

/** What a box for a number says of its range. */
export const NUMBERS = {
  range: ["{min} to {max}", "{min}〜{max}", "{min}～{max}"],
  stepped: ["{min} to {max}, in steps of {step}", "{min}〜{max}（{step}刻み）", "{min}～{max}（{step}的倍数）"],
  between: [
    "Use a whole number from {min} to {max}.",
    "{min}から{max}までの整数にしてください。",
    "应为{min}到{max}之间的整数。",
  ],
  atLeast: ["Use a whole number, {min} or more.", "{min}以上の整数にしてください。", "应为不小于{min}的整数。"],
} as const satisfies Phrases;
