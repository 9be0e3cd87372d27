import { useState } from "preact/hooks";
import type { Analysis, LegalActionsInput } from "../../api/index.js";
import { questionOf, rowsOf, type AdviceRow } from "../model/advice.js";
import type { HandState } from "../model/board.js";
import type { Verdict } from "../model/verdict.js";
import { useAdvice, type Answered } from "./use-advice.js";

interface HandInPlay {
  board: HandState;
  analysis: Analysis;
  question: LegalActionsInput & { draws: number | undefined };
}

export type HandAnswer = Answered<HandInPlay> & { rows: AdviceRow[] };

export interface HandAdvice {
  /** Absent until the first answer has come. */
  answer: HandAnswer | undefined;
  /** The number of draws that the user has set. Otherwise the engine works it out from the discards. */
  draws: number | undefined;
  setDraws: (draws: number | undefined) => void;
}

/** Advice on the calculator's hand, while it is of full size and has not won. */
export function useHandAdvice(board: HandState, { analysis, position, wanted }: Verdict): HandAdvice | undefined {
  const [draws, setDraws] = useState<number>();
  const subject =
    analysis && position && wanted <= 1 ? { board, analysis, question: { ...questionOf(position), draws } } : undefined;
  const answered = useAdvice(subject);
  if (!subject) return undefined;
  if (!answered) return { answer: undefined, draws, setDraws };
  const { advice, subject: asked } = answered;
  const rows = advice ? rowsOf(asked.board.ruleset, advice, asked.analysis, asked.board.read.called) : [];
  return { answer: { ...answered, rows }, draws, setDraws };
}
