import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"hong-kong"> = {
  reasons: { "below-minimum": ["縛りの翻数に足りません。", "不够番数起糊。"] },
  errors: {
    "minimum-above-limit": {
      message: [
        "縛り（{minimum}翻）は上限（{limit}翻）以下にしてください",
        "起糊（{minimum}番）不能高于爆棚（{limit}番）",
      ],
      player: "the minimum of {minimum} fan cannot be above the limit of {limit}",
    },
  },
};
