import type { Example } from "../shared/types.js";

export const EXAMPLES: Example[] = [
  {
    title: ["Exactly eight points", "ちょうど8点", "正好八分"],
    hand: "23m45677p345s (234p)",
    win: "1m",
    by: "ron",
    from: "west",
  },
  {
    title: ["A chicken hand", "無番和", "无番和"],
    hand: "678p56s33z (123m) (345m)",
    win: "7s",
    by: "ron",
  },
  {
    title: ["A knitted straight with all types", "組合竜と五門斉", "组合龙加五门齐"],
    hand: "147m258p39s33z (666z)",
    win: "6s",
    by: "ron",
  },
  {
    title: ["Chows beat pungs by a point", "順子に取ると1点高い", "看作顺子多一分"],
    hand: "555666777p5556s",
    win: "7s",
    by: "tsumo",
  },
];
