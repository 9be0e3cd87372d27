import {
  analyze,
  inspect,
  MahjongError,
  score,
  type Analysis,
  type Flag,
  type FlagInfo,
  type NoWin,
  type Win,
} from "../../api/index.js";
import { attempt, ifPossible } from "./attempt.js";
import { described } from "./described.js";
import type { Fitted } from "./fit.js";
import { flagsWithout } from "./flags.js";
import { changed, type Input } from "./input.js";
import { read } from "./slots.js";
import { handText } from "./written.js";

/** A hand that is still in play. */
export interface HandProgress {
  analysis: Analysis;
  /** The position that was analysed. Advice starts from it. */
  position: Input;
  /** Flags that were left out of `position`, because they need a closed or a ready hand. */
  unfit: { flag: Flag; needs: "closed" | "ready" }[];
}

/** What the page shows for an input: its score, its analysis or its error. */
export interface Verdict extends Partial<HandProgress> {
  error?: MahjongError;
  result?: Win | NoWin;
  wanted: number;
}

const OF_THE_WIN = {
  win: undefined,
  by: undefined,
  from: undefined,
  liable: undefined,
  alice: undefined,
  fever: undefined,
  wait: undefined,
  winAs: undefined,
};

/** All that the winner gains, counters and deposits included. Every view shows a win as this figure. */
export const gainOf = (result: Win | NoWin): number => (result.win ? Math.max(0, ...Object.values(result.changes)) : 0);

/** The input as a position in play: the winning tile is just the tile drawn. */
export function positionOf(input: Input): Input {
  const { tiles, melds } = read(input, { field: "hand" });
  return changed(input, { ...OF_THE_WIN, hand: handText([...tiles, ...read(input, { field: "win" }).tiles], melds) });
}

export const analysisOf = (input: Input): Analysis => analyze(positionOf(input));

/** A flag may be left on from another hand, so the hand is analysed without any that it cannot have. */
function outlookOf(input: Input): HandProgress | undefined {
  const ruleset = described(input);
  const { flags = [] } = input;
  const lacking = (unwanted: (meaning: FlagInfo) => boolean): Input =>
    changed(positionOf(input), { flags: flagsWithout(ruleset, flags, unwanted) });
  const bare = lacking(({ closed, ready }) => closed || ready);
  const plain = ifPossible(() => analyze(bare));
  if (!plain || (bare.flags ?? []).length === flags.length)
    return plain && { analysis: plain, position: bare, unfit: [] };

  const open = read(input, { field: "hand" }).melds.some(({ kind }) => kind !== "concealed-kong");
  const lack = ({ closed, ready }: FlagInfo): "closed" | "ready" | undefined =>
    closed && open ? "closed" : ready && plain.shanten > 0 ? "ready" : undefined;
  const unfit = ruleset.flagRules.flatMap((meaning) => {
    const needs = flags.includes(meaning.id) && lack(meaning);
    return needs ? [{ flag: meaning.id, needs }] : [];
  });
  const position = lacking((meaning) => Boolean(lack(meaning)));
  const analysis = ifPossible(() => analyze(position));
  return analysis && { analysis, position, unfit };
}

/** What `verdictOn` needs of a fitted draft. After a call a full hand can only discard. */
type VerdictInput = Pick<Fitted, "input"> & { read?: Pick<Fitted["read"], "called"> };

/** The one call behind every score, whether it is shown, compared or previewed. Throws `MahjongError`. */
export const resultFor = (judged: VerdictInput): Win | NoWin | undefined =>
  judged.read?.called ? undefined : score(judged.input);

export function verdictOn(judged: VerdictInput): Verdict {
  const { input } = judged;
  const seen = attempt(() => inspect(input));
  if (seen instanceof MahjongError) return { error: seen, wanted: 0 };
  const { wanted } = seen;
  const result = attempt(() => resultFor(judged));
  if (result instanceof MahjongError) return wanted > 0 ? { wanted, ...outlookOf(input) } : { wanted, error: result };
  if (result?.win) return { wanted, result };
  // A few games let a hand win before it draws; one that does not is simply unfinished.
  return { wanted, result: wanted > 0 ? undefined : result, ...outlookOf(input) };
}
