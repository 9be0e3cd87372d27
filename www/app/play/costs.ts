// What a choice cost, beside the best one, by `advise`.
import type { Action, Advice, AdvisedChoice } from "../../api/index.js";
import { moveOf, type Decision } from "./game.js";

/** A smaller loss than this share of what is at stake is within what the model leaves out. */
const NOTABLE_SHARE = 0.03;

const MOST_SHOWN = 3;

export interface Cost {
  best: AdvisedChoice;
  chosen: AdvisedChoice;
  /** How many fewer points the player can expect. */
  loss: number;
  notable: boolean;
}

export function costOf({ choices }: Advice, action: Action): Cost | undefined {
  const [best] = choices;
  const chosen = choices.find((choice) => moveOf(choice.action) === moveOf(action));
  if (!best || !chosen) return undefined;
  const loss = best.value - chosen.value;
  return { best, chosen, loss, notable: loss > NOTABLE_SHARE * Math.max(Math.abs(best.value), best.points) };
}

export type CostlyChoice = Cost & { decision: Decision; advice: Advice };

/** The few decisions that cost most, the worst first. */
export function costliest(advised: { decision: Decision; advice: Advice }[]): CostlyChoice[] {
  return advised
    .flatMap((each) => {
      const cost = costOf(each.advice, each.decision.action);
      return cost?.notable ? [{ ...each, ...cost }] : [];
    })
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_SHOWN);
}
