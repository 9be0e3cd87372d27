import { useEffect, useMemo, useState } from "preact/hooks";
import type { Action, Ruleset, Seat } from "../../api/index.js";
import { rulesOf } from "../model/input.js";
import { sameRules } from "../rules/saved.js";
import type { ViewProps } from "../shell/views.js";
import { lastMoveOf, moveOf, playOut, type Frame, type Setup } from "./game.js";

/** How long each of the others' moves stays in view. */
const PACE_MS = 420;
const SEEDS = 1_000_000;

export const readSeed = (text = ""): number | undefined => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);

export const randomSeed = (): number => Math.floor(Math.random() * SEEDS);

interface Progress {
  setup: Setup;
  moves: string[];
  damaged?: boolean;
}

/** The hand last played here, which a visit to another view does not end. */
let lastPlayed: Progress | undefined;

/** `under` names the preset that the moves were made under: after a switch of rules the same wall is dealt afresh. */
const paramsOf = ({ setup: { rules, seed, seat }, moves }: Progress): ViewProps["params"] => ({ seed: String(seed), seat, under: rules, moves: moves.join(" ") });

function progressOf({ input, params }: ViewProps, { seats }: Ruleset): Progress {
  if (params.seed === undefined && lastPlayed && sameRules(lastPlayed.setup, input)) return lastPlayed;
  const seed = readSeed(params.seed);
  const seat = seats.find((seated) => seated === params.seat);
  const continues = seed !== undefined && (params.under ?? input.rules) === input.rules;
  return {
    setup: { ...rulesOf(input), seed: seed ?? randomSeed(), seat: seat ?? "east" },
    moves: continues ? (params.moves?.split(" ").filter(Boolean) ?? []) : [],
    damaged: seed === undefined && params.seed !== undefined,
  };
}

export interface Playing {
  setup: Setup;
  frame: Frame;
  /** Whether the others' moves are still being shown. */
  waiting: boolean;
  damaged: boolean;
  act: (action: Action) => void;
  takeBack: (() => void) | undefined;
  deal: (change: { seed?: number; seat?: Seat }) => void;
}

/** The hand that the link describes. Each of the player's moves is a step in the browser's history. */
export function useGame(props: ViewProps, ruleset: Ruleset): Playing {
  const { input, params, go } = props;
  const progress = useMemo(() => progressOf(props, ruleset), [input, params]);
  const { setup } = progress;
  const game = useMemo(() => playOut(setup, progress.moves), [progress]);
  const [showing, setShowing] = useState<{ of: typeof params; index: number }>();
  const index = showing?.of === params && showing.index < game.frames.length - 1 ? showing.index : undefined;
  const damaged = Boolean(progress.damaged) || game.damaged;

  useEffect(() => {
    lastPlayed = { setup, moves: game.moves };
    if (!damaged && (params.seed === undefined || params.under !== setup.rules)) go({ params: paramsOf(lastPlayed) }, { replace: true });
  }, [game]);
  useEffect(() => {
    const timer = index === undefined ? undefined : setTimeout(() => setShowing({ of: params, index: index + 1 }), PACE_MS);
    return () => clearTimeout(timer);
  }, [index, params]);

  const moveTo = (next: Setup, moves: string[], paced: boolean): void => {
    const reached = paramsOf({ setup: next, moves: playOut(next, moves).moves });
    if (paced && !matchMedia("(prefers-reduced-motion)").matches) setShowing({ of: reached, index: 0 });
    go({ params: reached });
  };
  const own = lastMoveOf(game.moves, setup.seat);
  return {
    setup,
    frame: game.frames[index ?? -1] ?? game.now,
    waiting: index !== undefined,
    damaged,
    act: (action) => moveTo(setup, [...game.moves, moveOf(action)], true),
    takeBack: own < 0 ? undefined : () => moveTo(setup, game.moves.slice(0, own), false),
    deal: (change) => moveTo({ ...setup, ...change }, [], true),
  };
}
