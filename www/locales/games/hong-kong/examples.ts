import type { Example } from "../shared/types.js";

export const EXAMPLES: Example[] = [
  {
    title: ["A half flush with a dragon", "混一色と三元牌", "混一色加三元牌"],
    hand: "12345p44z (789p) (777z)",
    win: "6p",
    by: "ron",
    from: "west",
    setAside: "3f",
  },
  {
    title: ["All chows, just enough when self-drawn", "ツモで縛りに届く平糊", "平糊自摸刚够三番"],
    hand: "567m34p67899s (234m)",
    win: "5p",
    by: "tsumo",
    setAside: "2f",
  },
  {
    title: ["Twelve tiles shown, and one player pays", "4副露目の責任払い", "十二章包自摸"],
    hand: "5s (123s) (999s@north) (678s) (444s@west)",
    win: "5s",
    by: "tsumo",
  },
  {
    title: ["Big three dragons, over the limit", "上限を超える大三元", "大三元爆棚"],
    hand: "23m99p (555z@east) (666z@west) (777z@north)",
    win: "4m",
    by: "tsumo",
    setAside: "1234f",
  },
];
