import type { PresetId } from "../../api/index.js";
import type { Game } from "./game.js";

export interface Total {
  name: string;
  /** Their result in each of the games, or nothing for one that they sat out. */
  results: (number | undefined)[];
  total: number;
  chips: number;
}

export interface Totals {
  preset: PresetId;
  /** Each game's index in the evening. */
  games: number[];
  /** Best first. */
  players: Total[];
}

/** Results have at most a few decimals, whose sum would otherwise show the error of binary fractions. */
const sum = (values: (number | undefined)[]): number =>
  Number(values.reduce<number>((total, value) => total + (value ?? 0), 0).toFixed(6));

/** The results of the games that have begun, added up by name. Presets are kept apart, since their points do not compare. */
export function totalsOf(all: Game[]): Totals[] {
  const begun = all.filter(({ ledger }) => ledger.length > 0);
  return [...new Set(begun.map(({ ruleset }) => ruleset.id))].map((preset) => {
    const games = begun.filter(({ ruleset }) => ruleset.id === preset);
    const players = [...new Set(games.flatMap(({ names }) => names))].map((name) => {
      const own = games.map(({ names, standings }) => standings.find(({ player }) => names[player] === name));
      const results = own.map((standing) => standing?.result);
      return { name, results, total: sum(results), chips: sum(own.map((standing) => standing?.chips)) };
    });
    return {
      preset,
      games: games.map((game) => all.indexOf(game)),
      players: players.sort((a, b) => b.total - a.total),
    };
  });
}
