import { score, type Ruleset } from "../../api/index.js";
import type { EXAMPLES } from "../../locales/page/examples.js";
import { ifPossible } from "./attempt.js";
import { described } from "./described.js";
import { rulesOf, type Input, type Rules } from "./input.js";

type Example = Omit<Input, "rules" | "options"> & { id: keyof typeof EXAMPLES };

/** Hands that show what each family is about. */
const EXAMPLE_HANDS: Record<Ruleset["family"], Example[]> = {
  riichi: [
    { id: "pinfu", hand: "234m345678p2399s", win: "4s", by: "ron", indicators: "6p", flags: ["riichi"] },
    {
      id: "kong",
      hand: "23467p45688s [9999m]",
      win: "8p",
      by: "tsumo",
      indicators: "1z3s",
      uraIndicators: "7s2z",
      flags: ["riichi"],
    },
    { id: "halfFlush", hand: "1234567899s (777z@west)", win: "9s", by: "ron", from: "west", indicators: "4z" },
    { id: "orphans", hand: "119m19p19s123456z", win: "7z", by: "tsumo", seat: "east" },
    { id: "sevenPairs", hand: "99m2277p3388s115z", win: "5z", by: "ron", indicators: "2s" },
  ],
  totenko: [
    {
      id: "alice",
      hand: "23456p2347899s7z",
      win: "6s",
      by: "ron",
      from: "west",
      setAside: "19m",
      indicators: "1z",
      uraIndicators: "2s",
      alice: "9s7p1z",
      flags: ["riichi"],
    },
    {
      id: "fever",
      hand: "340699p3477s667z",
      win: "1p",
      by: "ron",
      from: "west",
      setAside: "119m4z",
      indicators: "1z",
      uraIndicators: "8p",
      flags: ["fever-riichi", "ippatsu"],
      fever: { tsumo: 6, dealIns: { west: 5, east: 4 } },
    },
    {
      id: "longKong",
      hand: "123p46999s11z [0555s+6z]",
      win: "5z",
      by: "tsumo",
      seat: "east",
      setAside: "11115m",
      indicators: "9m1p3z",
      flags: ["after-kong"],
    },
    { id: "karasu", hand: "234678p3499s (222z)", win: "2s", by: "ron" },
    {
      id: "gari",
      hand: "123406789p2399s",
      win: "4s",
      by: "tsumo",
      seat: "east",
      setAside: "19m4z",
      indicators: "8s",
      flags: ["riichi"],
    },
    { id: "sevenPairs", hand: "2277p3388s11225z", win: "5z", by: "ron", setAside: "9m", indicators: "2s" },
  ],
  fujian: [
    {
      id: "water",
      hand: "123456m55777p23s (777z)",
      win: "4s",
      by: "ron",
      from: "west",
      indicators: "9s",
      setAside: "15f",
    },
    {
      id: "standIn",
      hand: "78m123p9s1115z (234m) [5555s]",
      win: "9s",
      by: "tsumo",
      seat: "east",
      indicators: "3p",
      setAside: "12346f",
      repeats: 2,
    },
    {
      id: "doubleSwim",
      hand: "123789m456p2225s666z",
      win: "9p",
      by: "tsumo",
      seat: "east",
      indicators: "5s",
      setAside: "28f",
      flags: ["double-swim"],
    },
    { id: "threeGolds", hand: "14779m258889p11136s", win: "9s", by: "tsumo", indicators: "8p", setAside: "4f" },
    {
      id: "goldenPair",
      hand: "23499m456678p11178s",
      win: "9s",
      by: "ron",
      seat: "north",
      from: "east",
      indicators: "9m",
      setAside: "347z",
    },
    { id: "kongs", hand: "12345m789p26s (3333p) [8888m]", win: "2s", by: "tsumo", indicators: "6s", setAside: "27z" },
    { id: "honours", hand: "23467m345888p12399s", win: "5m", by: "ron", indicators: "1p", setAside: "1333z" },
    { id: "goldenDragon", hand: "234678m77p22456s (111p)", win: "7p", by: "tsumo", indicators: "7p", setAside: "37z" },
  ],
  hubei: [
    {
      id: "hard",
      hand: "55p56789s333z (234p)",
      win: "4s",
      by: "tsumo",
      indicators: "7p",
      setAside: "8p",
      others: { east: { melds: "(999p)" }, west: { melds: "(123s)" } },
    },
    {
      id: "allPungs",
      hand: "4p4499s22z (333p) (777p)",
      win: "4p",
      by: "ron",
      seat: "west",
      from: "east",
      indicators: "3s",
      others: { east: { melds: "(678s)" } },
    },
    {
      id: "liability",
      hand: "6777s (123s@east) (999s@east) (444s@west)",
      win: "5s",
      by: "tsumo",
      indicators: "2z",
      others: { east: { melds: "(345p)" } },
    },
    {
      id: "gold",
      hand: "25588p25588s (222p)",
      win: "2s",
      by: "tsumo",
      indicators: "3s",
      setAside: "444s",
      others: { east: { melds: "(999p)" } },
    },
  ],
};

/** The hands of the family that win under these very rules. */
export function examplesFor(given: Rules): { id: Example["id"]; input: Input }[] {
  const rules = rulesOf(given);
  return EXAMPLE_HANDS[described(rules).family]
    .map(({ id, ...hand }) => ({ id, input: { ...rules, ...hand } }))
    .filter(({ input }) => ifPossible(() => score(input))?.win);
}
