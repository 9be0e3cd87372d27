// Rounds and payments, as players call them out at a table.
import type { MatchState, Seat, Win } from "../api/types.js";
import { GAMES } from "./games/index.js";
import { entryOf, gather, type RulesScope } from "./glossary.js";
import { pickLanguage, say, type Phrase } from "./page/phrases.js";

const ROUNDS: Record<Seat, Phrase> = {
  east: ["East {deal}", "東{deal}局", "东{deal}局"],
  south: ["South {deal}", "南{deal}局", "南{deal}局"],
  west: ["West {deal}", "西{deal}局", "西{deal}局"],
  north: ["North {deal}", "北{deal}局", "北{deal}局"],
};

const ROUND_AND_REPEATS: Phrase = ["{round}, {repeats}", "{round} {repeats}", "{round} {repeats}"];

const FROM_EACH: Phrase = ["{amount} all", "{amount}オール", "每家{amount}"];

const REPEATS = /* @__PURE__ */ gather(GAMES, ({ repeats }) => ({ repeats }));

/** The repeat counter, such as "2 honba". */
export function repeatsText(count: number, lang: string, rules?: RulesScope): string {
  const phrase = entryOf(REPEATS, "repeats", rules);
  return phrase ? say(phrase, pickLanguage(lang), { count }) : String(count);
}

/** A match's state as "East 2", or with repeats as "South 4, 1 honba". */
export function roundLabel(
  {
    round,
    dealer,
    deal = dealer,
    repeats = 0,
  }: Pick<MatchState, "round" | "dealer" | "deal"> & { repeats?: number | undefined },
  lang: string,
  rules?: RulesScope,
): string {
  const label = say(ROUNDS[round], pickLanguage(lang), { deal: deal + 1 });
  if (repeats === 0) return label;
  return say(ROUND_AND_REPEATS, pickLanguage(lang), { round: label, repeats: repeatsText(repeats, lang, rules) });
}

/**
 * What a win is paid, repeats included: "7700", "4000 all", or "2000/4000" with the dealer's share last. Payments that
 * differ in any other way are listed from east.
 */
export function paymentText({ payments, changes }: Pick<Win, "payments" | "changes">, lang: string): string {
  const amounts = payments.map(({ amount }) => amount);
  const everyonePays = payments.length === Object.keys(changes).length - 1;
  const [dealer] = payments.filter(({ from }) => from === "east");
  const others = new Set(payments.filter((payment) => payment !== dealer).map(({ amount }) => amount));
  if (!everyonePays || others.size !== 1) return amounts.join("/") || "0";
  const [usual] = others;
  return dealer && dealer.amount !== usual
    ? `${usual}/${dealer.amount}`
    : say(FROM_EACH, pickLanguage(lang), { amount: String(usual) });
}
