import type { Example } from "../shared/types.js";

export const EXAMPLES: Example[] = [
  {
    title: ["Riichi and pinfu, with a dora", "リーチ・ピンフ・ドラ", "立直、平和加宝牌"],
    hand: "234m345678p2399s",
    win: "4s",
    by: "ron",
    indicators: "6p",
    flags: ["riichi"],
  },
  {
    title: ["A closed kong and ura dora", "暗槓と裏ドラ", "暗杠与里宝牌"],
    hand: "23467p45688s [9999m]",
    win: "8p",
    by: "tsumo",
    indicators: "1z3s",
    uraIndicators: "7s2z",
    flags: ["riichi"],
  },
  {
    title: ["An open half flush", "鳴きホンイツ", "副露混一色"],
    hand: "1234567899s (777z@west)",
    win: "9s",
    by: "ron",
    from: "west",
    indicators: "4z",
  },
  {
    title: ["Thirteen orphans", "国士無双", "国士无双"],
    hand: "119m19p19s123456z",
    win: "7z",
    by: "tsumo",
    seat: "east",
  },
  {
    title: ["Seven pairs", "七対子", "七对子"],
    hand: "99m2277p3388s115z",
    win: "5z",
    by: "ron",
    indicators: "2s",
  },
];
