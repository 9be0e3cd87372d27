import type { Example } from "../shared/types.js";

export const EXAMPLES: Example[] = [
  {
    title: ["A closed self-draw is three tai", "門清ツモは3台", "门清一摸三"],
    hand: "123456m23456p123s55z",
    win: "1p",
    by: "tsumo",
    repeats: 1,
  },
  {
    title: ["No tai, and it wins the base", "0台でも底は受け取る", "屁胡只收底"],
    hand: "45m444p234s22z (345s) (678m)",
    win: "3m",
    by: "ron",
    from: "west",
  },
  {
    title: ["Winds and flowers follow the door", "自風と正花は開門から", "门风和正花看开门"],
    hand: "123m456p7899s (444z) (111z)",
    win: "9s",
    by: "ron",
    from: "north",
    setAside: "24f",
    door: "west",
  },
  {
    title: ["The dealer's big hand", "親の大物手", "庄家的大牌"],
    hand: "11199m55566z (777z) (234m)",
    win: "6z",
    by: "tsumo",
    seat: "east",
    setAside: "1234f",
    repeats: 1,
  },
];
