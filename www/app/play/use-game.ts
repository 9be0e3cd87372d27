import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Action, Ruleset, Seat } from "../../api/index.js";
import type { ViewProps } from "../ui/view-props.js";
import { lastMoveOf, moveOf, playOut, type TableSnapshot, type Setup } from "./game.js";
import { paramsOf, progressOf, type Params, type Progress } from "./progress.js";

/** How long each of the others' moves stays in view. */
const PACE_MS = 420;

export interface GameControls extends Omit<Progress, "params"> {
  frame: TableSnapshot;
  /** Whether the others' moves are still being shown. */
  waiting: boolean;
  act: (action: Action) => void;
  /** Undoes the player's last move, or before their first, the deal. */
  takeBack: (() => void) | undefined;
  deal: (change: { seed?: number; seat?: Seat }) => void;
}

/** The hand that the link describes. Each deal, and each of the player's moves, is a step in the browser's history. */
export function useGame({ rules, params, go }: ViewProps, ruleset: Ruleset): GameControls {
  const progress = useMemo(() => progressOf(rules, ruleset, params), [rules, params]);
  const { setup, game } = progress;
  const [showing, setShowing] = useState<{ of: Params; index: number }>();
  const index = showing?.of === params && showing.index < game.frames.length - 1 ? showing.index : undefined;
  const [dealt, setDealt] = useState<{ setup: Setup; over: Params }>();

  useLayoutEffect(() => {
    if (progress.params !== params) go({ params: progress.params }, { replace: true });
  }, [progress]);
  useEffect(() => {
    const timer =
      index === undefined ? undefined : setTimeout(() => setShowing({ of: params, index: index + 1 }), PACE_MS);
    return () => clearTimeout(timer);
  }, [index, params]);

  const moveTo = (next: Setup, moves: string[], paced: boolean): void => {
    const reached = paramsOf(next, playOut(next, moves).moves);
    if (paced && !matchMedia("(prefers-reduced-motion)").matches) setShowing({ of: reached, index: 0 });
    go({ params: reached });
  };
  const deal: GameControls["deal"] = (change) => {
    const next = { ...setup, ...change };
    setDealt({ setup: next, over: progress.params });
    moveTo(next, [], true);
  };
  const undoDeal = (): void => {
    setDealt(undefined);
    go({ params: dealt?.over ?? params });
  };
  const own = lastMoveOf(game.moves, setup.seat);
  const justDealt = dealt?.setup.seed === setup.seed && dealt.setup.seat === setup.seat;
  return {
    ...progress,
    frame: game.frames[index ?? -1] ?? game.now,
    waiting: index !== undefined,
    act: (action) => moveTo(setup, [...game.moves, moveOf(action)], true),
    takeBack: own >= 0 ? () => moveTo(setup, game.moves.slice(0, own), false) : justDealt ? undoDeal : undefined,
    deal,
  };
}
