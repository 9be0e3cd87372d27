// A quiz as its link stores it: which quiz, the number of its question, the answer given, and the tally so far.
import type { Rules } from "../../model/input.js";
import { houseOf, readSeed, type Params } from "../progress.js";

export const QUIZZES = ["scoring", "discards"] as const;

export type Quiz = (typeof QUIZZES)[number];

export const quizIn = (params: Params): Quiz | undefined => QUIZZES.find((quiz) => quiz === params.quiz);

const unanswered = ({ answer, answeredUnder, ...rest }: Params): Params => rest;

export const withQuestion = (params: Params, number: number): Params => ({
  ...unanswered(params),
  question: String(number),
});

/** The link with another quiz begun, or with none. */
export function withQuiz({ quiz, question, asked, right, ...rest }: Params, next: Quiz | undefined): Params {
  return { ...unanswered(rest), ...(next && { quiz: next }) };
}

export interface Tally {
  asked: number;
  right: number;
}

export function tallyIn(params: Params): Tally {
  const asked = readSeed(params.asked) ?? 0;
  return { asked, right: Math.min(asked, readSeed(params.right) ?? 0) };
}

const nameOf = (rules: Rules): string => `${rules.rules} ${houseOf(rules)}`;

/** Under other rules the same number is another question, which has not been answered. */
export const answerIn = (params: Params, rules: Rules): string | undefined =>
  params.answeredUnder === nameOf(rules) ? params.answer : undefined;

/** The link with its question answered and counted. Only the first answer counts. */
export function withAnswer(params: Params, rules: Rules, answer: string, isRight: boolean): Params {
  if (answerIn(params, rules) !== undefined) return params;
  const { asked, right } = tallyIn(params);
  const tally = { asked: String(asked + 1), right: String(right + Number(isRight)) };
  return { ...params, ...tally, answer, answeredUnder: nameOf(rules) };
}
