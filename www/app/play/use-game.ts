import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Action, Ruleset } from "../../api/index.js";
import type { ViewProps } from "../ui/view-props.js";
import { lastMoveOf, moveOf, type TableSnapshot } from "./game.js";
import { movesOf, playMatch, type PlayedHand, type Terms } from "./match.js";
import { paramsOf, progressOf, type Params, type Progress } from "./progress.js";

/** How long each of the others' moves stays in view. */
const PACE_MS = 420;

export interface GameControls extends Omit<Progress, "params">, PlayedHand {
  frame: TableSnapshot;
  /** Whether the others' moves are still being shown. */
  waiting: boolean;
  act: (action: Action) => void;
  /** Undoes the player's last move, or before their first, the deal. */
  takeBack: (() => void) | undefined;
  /** Goes back to when this hand had had so many moves. */
  rewind: (moves: number) => void;
  /** Begins a new match. */
  deal: (change: Partial<Pick<Terms, "seed" | "seat">>) => void;
  /** Deals the current hand again. */
  replay: () => void;
  nextHand: () => void;
  setLength: (hands: number | undefined) => void;
}

/** The match that the link describes. Each deal, and each of the player's moves, is a step in the browser's history. */
export function useGame({ rules, params, go }: ViewProps, ruleset: Ruleset): GameControls {
  const progress = useMemo(() => progressOf(rules, ruleset, params), [rules, params]);
  const { terms, match } = progress;
  const { setup, game } = match.current;
  const earlier = movesOf(match).slice(0, -1);
  const [showing, setShowing] = useState<{ of: Params; index: number }>();
  const index = showing?.of === params && showing.index < game.frames.length - 1 ? showing.index : undefined;
  const [dealt, setDealt] = useState<{ terms: Terms; earlier: number; over: Params }>();

  useLayoutEffect(() => {
    if (progress.params !== params) go({ params: progress.params }, { replace: true });
  }, [progress]);
  useEffect(() => {
    const timer =
      index === undefined ? undefined : setTimeout(() => setShowing({ of: params, index: index + 1 }), PACE_MS);
    return () => clearTimeout(timer);
  }, [index, params]);

  const moveTo = (next: Terms, hands: string[][], paced: boolean): void => {
    const reached = paramsOf(next, movesOf(playMatch(next, hands)));
    if (paced && !matchMedia("(prefers-reduced-motion)").matches) setShowing({ of: reached, index: 0 });
    go({ params: reached });
  };
  const dealAfter = (next: Terms, hands: string[][]): void => {
    setDealt({ terms: next, earlier: hands.length, over: progress.params });
    moveTo(next, [...hands, []], true);
  };
  const rewind = (moves: number): void => moveTo(terms, [...earlier, game.moves.slice(0, moves)], false);

  const takingBack = (): GameControls["takeBack"] => {
    const own = lastMoveOf(game.moves, setup.seat);
    if (own >= 0) return () => rewind(own);
    if (dealt?.terms.seed === terms.seed && dealt.terms.seat === terms.seat && dealt.earlier === earlier.length)
      return () => {
        setDealt(undefined);
        go({ params: dealt.over });
      };
    return earlier.length > 0 ? () => moveTo(terms, earlier, false) : undefined;
  };
  return {
    ...progress,
    ...match.current,
    frame: game.frames[index ?? -1] ?? game.now,
    waiting: index !== undefined,
    act: (action) => moveTo(terms, [...earlier, [...game.moves, moveOf(action)]], true),
    takeBack: takingBack(),
    rewind,
    deal: (change) => dealAfter({ ...terms, ...change }, []),
    replay: () => dealAfter(terms, earlier),
    nextHand: () => dealAfter(terms, movesOf(match)),
    setLength: (hands) => moveTo({ ...terms, hands }, movesOf(match), false),
  };
}
