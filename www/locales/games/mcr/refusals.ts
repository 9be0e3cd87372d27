import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"mcr"> = {
  reasons: { "below-minimum": ["縛りの点数に足りません。花牌は数えません。", "不够起和分，花牌不计在内。"] },
  errors: {
    "last-copy-held": {
      message: [
        "和絶張には{tile}の残り3枚が見えている必要があり、手の内には持てません",
        "和绝张要求{tile}的另外三张都已亮明，手里不能再有",
      ],
      player: "for the last copy, the other three of {tile} lie face up, so none can be concealed here",
    },
  },
};
