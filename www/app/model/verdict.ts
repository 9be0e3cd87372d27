import { analyze, inspect, MahjongError, score, type Analysis, type NoWin, type Win } from "../../api/index.js";
import { attempt, ifPossible } from "./attempt.js";
import type { Board } from "./board.js";
import { changed, type Input } from "./input.js";
import { editTiles, HAND, read, WIN, without } from "./slots.js";

/** What there is to say about an input. */
export interface Verdict {
  error?: MahjongError;
  result?: Win | NoWin;
  analysis?: Analysis;
  wanted: number;
}

const OF_THE_WIN = { win: undefined, by: undefined, from: undefined, liable: undefined, alice: undefined, fever: undefined, wait: undefined, winAs: undefined };

/** The input as a position in play: the winning tile is just the tile drawn. */
export function positionOf(input: Input): Input {
  return changed(editTiles(input, HAND, (tiles) => [...tiles, ...read(input, WIN).tiles]), OF_THE_WIN);
}

export const analysisOf = (input: Input): Analysis => analyze(positionOf(input));

export function verdictOn(input: Input): Verdict {
  const seen = attempt(() => inspect(input));
  if (seen instanceof MahjongError) return { error: seen, wanted: 0 };
  const { wanted } = seen;
  const result = attempt(() => score(input));
  const analysed = (): Analysis | undefined => ifPossible(() => analysisOf(input));
  if (result instanceof MahjongError) return wanted > 0 ? { wanted, analysis: analysed() } : { wanted, error: result };
  if (result.win) return { wanted, result };
  // A few games let a hand win before it draws; one that does not is simply unfinished.
  return { wanted, result: wanted > 0 ? undefined : result, analysis: analysed() };
}

/** The input once a tile has left the hand, for wherever the engine says that such a tile goes. */
export function afterDiscard({ input, ruleset, kinds }: Board, tile: string): Input {
  const tiles = [...read(input, HAND).tiles, ...read(input, WIN).tiles];
  const rest = changed(editTiles(input, HAND, () => without(tiles, tiles.indexOf(tile))), { win: undefined });
  const into = (field: "discards" | "setAside"): Input => editTiles(rest, { field }, (earlier) => [...earlier, tile]);
  if (ruleset.fields.includes("discards") && ifPossible(() => inspect(into("discards")))) return into("discards");
  return kinds.some((kind) => kind.tile === tile && kind.setAside) ? into("setAside") : rest;
}
