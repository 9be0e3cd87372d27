// The questions of the scoring quiz: hands that bots won, and every third time a hand with a pattern picked from all.
import { patterns, randomHand, score, type Ruleset, type Seat, type Win } from "../../../api/index.js";
import { ifPossible } from "../../model/attempt.js";
import { described } from "../../model/described.js";
import { changed, rulesOf, type Input, type Rules } from "../../model/input.js";

export interface ScoringQuestion {
  input: Input;
  result: Win;
  /** What is asked for: each amount that is paid, with the seats that pay it. */
  shares: { seats: Seat[]; amount: number }[];
}

const PATTERN_EVERY = 3;

function handFor(rules: Rules, number: number): Input {
  const all = number % PATTERN_EVERY === 0 ? patterns(rules) : [];
  const pattern = all[(number / PATTERN_EVERY) % all.length];
  return randomHand({ ...rules, seed: number, with: pattern?.id });
}

/** Bots win in a match's first hand, so some of their wins are moved to a later one. */
function laterInAMatch({ fields }: Ruleset, number: number): Partial<Input> {
  return {
    ...(fields.includes("round") && number % 2 === 1 && { round: "south" }),
    ...(fields.includes("repeats") && number % 7 < 2 && { repeats: (number % 7) + 1 }),
  };
}

function winOf(input: Input): { input: Input; result: Win } | undefined {
  const result = ifPossible(() => score(input));
  return result?.win ? { input, result } : undefined;
}

/** Throws `MahjongError` under rules that let no hand win. */
export function scoringQuestion(rules: Rules, number: number): ScoringQuestion {
  const won = changed(handFor(rulesOf(rules), number), {});
  const moved = number % PATTERN_EVERY === 0 ? undefined : winOf(changed(won, laterInAMatch(described(rules), number)));
  const { input, result } = moved ?? { input: won, result: score(won) as Win };
  const amounts = new Set(result.payments.map(({ amount }) => amount).filter((amount) => amount !== 0));
  const payersOf = (amount: number): Seat[] =>
    result.payments.filter((payment) => payment.amount === amount).map(({ from }) => from);
  return { input, result, shares: [...amounts].map((amount) => ({ amount, seats: payersOf(amount) })) };
}

/** A typed amount, with any full-width digits and marks between thousands. */
export function readAmount(text: string): number | undefined {
  const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}
