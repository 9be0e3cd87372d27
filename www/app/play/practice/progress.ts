// A quiz as its link stores it: which quiz, the number of its question, and the tally so far.
import { readSeed, type Params } from "../progress.js";

export const QUIZZES = ["scoring", "discards"] as const;

export type Quiz = (typeof QUIZZES)[number];

export const quizIn = (params: Params): Quiz | undefined => QUIZZES.find((quiz) => quiz === params.quiz);

/** The link with another quiz begun, or with none. */
export function withQuiz({ quiz, question, asked, right, ...match }: Params, next: Quiz | undefined): Params {
  return next ? { ...match, quiz: next } : match;
}

export interface Tally {
  asked: number;
  right: number;
}

export function tallyIn(params: Params): Tally {
  const asked = readSeed(params.asked) ?? 0;
  return { asked, right: Math.min(asked, readSeed(params.right) ?? 0) };
}

export const withTally = (params: Params, { asked, right }: Tally): Params => ({
  ...params,
  asked: String(asked),
  right: String(right),
});
