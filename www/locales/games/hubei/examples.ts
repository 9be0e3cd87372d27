import type { Example } from "../shared/types.js";

export const EXAMPLES: Example[] = [
  {
    title: ["A small hand, hard", "屁胡の硬胡", "屁胡，硬胡"],
    hand: "55p56789s333z (234p)",
    win: "4s",
    by: "tsumo",
    indicators: "7p",
    setAside: "8p",
    others: { east: { melds: "(999p)" }, west: { melds: "(123s)" } },
  },
  {
    title: ["All pungs with two wilds", "頼子2枚の碰碰胡", "两个赖子的碰碰胡"],
    hand: "4p4499s22z (333p) (777p)",
    win: "4p",
    by: "ron",
    seat: "west",
    from: "east",
    indicators: "3s",
    others: { east: { melds: "(678s)" } },
  },
  {
    title: ["A full flush, and the third call pays", "清一色と3副露目の責任払い", "清一色，第三口包胡"],
    hand: "6777s (123s@east) (999s@east) (444s@west)",
    win: "5s",
    by: "tsumo",
    indicators: "2z",
    others: { east: { melds: "(345p)" } },
  },
  {
    title: ["All 2-5-8 reaches the gold cap", "将一色で金頂", "将一色金顶"],
    hand: "25588p25588s (222p)",
    win: "2s",
    by: "tsumo",
    indicators: "3s",
    setAside: "444s",
    others: { east: { melds: "(999p)" } },
  },
];
