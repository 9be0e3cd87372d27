// Results in words, with no Preact, so that the page and a picture say the same.
import type { Analysis, DiscardChoice, NoWin, Ruleset, Win } from "../../api/index.js";
import { amountText, limitName, pointsUnit } from "../../locales/amounts.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { say, translator, type Language } from "../../locales/page/phrases.js";
import { RESULTS } from "../../locales/page/results.js";
import { fieldName } from "../../locales/position.js";
import { gainOf } from "../model/verdict.js";
import { BETWEEN } from "./left-out.js";

/** A win's size as its players say it, such as "5 han 30 fu · Mangan"; empty in games with no such words. */
export function sizeOf(win: Win, lang: Language, rules: Ruleset): string {
  const amount = (unit: "han" | "fu" | "yakuman" | "chips"): string =>
    win[unit] ? amountText(win[unit], unit, lang, rules) : "";
  const parts = [
    amount("yakuman"),
    [amount("han"), amount("fu")].filter(Boolean).join(" "),
    win.limit && !win.yakuman && limitName(win.limit, lang),
    amount("chips"),
  ];
  return parts.filter(Boolean).join(BETWEEN);
}

export const isFuriten = ({ waits = [] }: Analysis): boolean =>
  waits.some(({ ron }) => !ron.win && ron.reason === "furiten");

/** The first discard, and all that tie with it. */
export const bestOf = (discards: DiscardChoice[]): DiscardChoice[] =>
  discards.filter(({ shanten, total }) => shanten === discards[0]?.shanten && total === discards[0].total);

export function standingText(shanten: number, lang: Language): string {
  return say(RESULTS[shanten < 0 ? "complete" : shanten === 0 ? "ready" : "shanten"], lang, { count: shanten });
}

/** Why a wait does not win, in the few words that a table's cell holds. */
export function shortReason({ reason }: NoWin, lang: Language): string {
  return say(RESULTS[reason === "no-yaku" ? "noYaku" : reason === "furiten" ? "furiten" : "noWin"], lang);
}

/** What the winner gains, and the parts that add up to it: each payer's, and the sticks on the table. */
export function gainWords(
  win: Win,
  lang: Language,
  rules: Ruleset,
): Record<"amount" | "unit" | "size" | "parts", string> {
  const t = translator(RESULTS, lang);
  const gain = gainOf(win);
  const payers = win.payments.filter(({ amount }) => amount !== 0);
  const groups = [...new Set(payers.map(({ amount }) => amount))].map((amount) => ({
    amount,
    seats: payers.filter((payer) => payer.amount === amount).map(({ from }) => fieldName(from, lang, rules)),
  }));
  const shares = groups
    .sort((a, b) => a.seats.length - b.seats.length)
    .map(({ amount, seats }) => {
      const who = seats.length === 1 ? "onePays" : seats.length === rules.seats.length - 1 ? "eachPays" : "somePay";
      return t(who, { seats: seats.join(say(CONTROLS.separator, lang)), amount });
    });
  const sticks = payers.reduce((rest, { amount }) => rest - amount, gain);
  const parts = sticks > 0 ? [...shares, t("sticks", { amount: sticks })] : shares;
  const size = [sizeOf(win, lang, rules), gain !== win.points && t("handAlone", { amount: win.points })];
  return {
    amount: gain.toLocaleString(lang),
    unit: pointsUnit(gain, lang, rules),
    size: size.filter(Boolean).join(BETWEEN),
    parts: parts.map((part) => part.replaceAll(" ", "\u00a0")).join(BETWEEN),
  };
}
