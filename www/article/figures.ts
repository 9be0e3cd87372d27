// The article's figures, one of each kind.
import type { Attributes } from "../app/embed/attributes.js";

const STRAIGHT = { hand: "12345678m456p55s", win: "9m" };

export const FIGURES = {
  blocks: { hand: "234m 67m 446p 123s 78s", gaps: "yes", highlight: "67m 78s" },
  straight: { hand: "123m 456m 789m xxx xx", gaps: "yes", highlight: "123456789m" },
  pattern: { pattern: "ittsu", rules: "tenhou" },
  waits: { hand: STRAIGHT.hand, indicators: "3p", show: "waits" },
  score: { ...STRAIGHT, by: "tsumo", flags: "riichi", indicators: "3p", show: "score" },
  problem: {
    show: "problem",
    hand: "234677m44p12378s",
    drawn: "7z",
    turn: "8",
    indicators: "6z",
    scores: "east:31000 south:19000 west:26000 north:23000",
    discards: "4z9p1z2z1p9m3z",
    "east-discards": "1m9s3z2z8p7m2m5z",
    "east-flags": "riichi",
    "riichi-at": "east:7",
    "west-discards": "9m1p4z1z2p5z1m",
    "north-melds": "(999p@west)",
    "north-discards": "3z4z1s8m2s1z5m",
    answer: "7m",
  },
  payments: { show: "payments", count: "han:3 fu:40", seat: "east", by: "tsumo", repeats: "1" },
  compare: {
    hand: "23m456p55s (789s) (222p)",
    win: "1m",
    by: "tsumo",
    indicators: "9p",
    show: "compare",
    rules: "tenhou wuhan wuhan-seven-skins",
    options: "minimum:0",
  },
  xiamen: {
    hand: "123456m55777p29s (777z)",
    win: "4s",
    by: "tsumo",
    indicators: "9s",
    "set-aside": "15f",
    rules: "xiamen",
    theme: "auto",
    show: "score",
  },
  calculator: { hand: STRAIGHT.hand, rules: "tenhou", show: "calculator" },
} satisfies Record<string, Attributes>;
