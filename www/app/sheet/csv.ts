// An evening as a spreadsheet: a row for each entry and result, and a column for each player.
import Papa from "papaparse";
import { translator, type Language } from "../../locales/page/phrases.js";
import { SHEET } from "../../locales/page/sheet.js";
import { presetName } from "../../locales/presets.js";
import type { Game } from "./game.js";
import { totalsOf } from "./totals.js";
import { lineStory, lineTitle } from "./words.js";

/** Text that a spreadsheet would take for a formula, a number or a date. It gets an apostrophe in front. */
const NOT_READ_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\s$¥€£(]*\d[\d\s.,:/%)eE+-]*$|^(true|false)$/i;

/** It tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

type Row = (string | number | undefined)[];

export function csvOf(games: Game[], lang: Language): string {
  const t = translator(SHEET, lang);
  const everyone = [...new Set(games.flatMap(({ names }) => names))];
  const gameRows = (game: Game, index: number): Row[] => {
    const row = (title: string, story: string, byPlayer: number[]): Row => [
      index + 1,
      presetName(game.ruleset.id, lang),
      title,
      story,
      ...everyone.map((name) => byPlayer[game.names.indexOf(name)]),
    ];
    const standings = game.standings.toSorted((a, b) => a.player - b.player);
    const column = (field: "score" | "rank" | "result" | "chips"): number[] => standings.map((each) => each[field]);
    return [
      row(t("opening"), "", (game.ledger[0]?.before ?? game.state).scores),
      ...game.ledger.map((line) => row(lineTitle(game, line, lang), lineStory(game, line, lang), line.changes)),
      row(t("points"), "", column("score")),
      row(t("place"), "", column("rank")),
      row(t("result"), "", column("result")),
      ...(game.recordable.chips ? [row(t("chips"), "", column("chips"))] : []),
    ];
  };
  const totals = totalsOf(games).map(({ preset, players }) => [
    ...["", presetName(preset, lang), t("total"), ""],
    ...everyone.map((name) => players.find((player) => player.name === name)?.total),
  ]);
  const rows = [
    [t("gameColumn"), t("rules"), t("entry"), t("note"), ...everyone],
    ...games.flatMap(gameRows),
    ...totals,
  ];
  return BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: NOT_READ_AS_TEXT });
}
