// A game's ledger in words, for the page and for a spreadsheet alike.
import type { LedgerLine, MatchState, Win } from "../../api/index.js";
import { amountText, limitName } from "../../locales/amounts.js";
import { paymentText, repeatsText, roundLabel } from "../../locales/match.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { say, translator, type Language } from "../../locales/page/phrases.js";
import { SHEET } from "../../locales/page/sheet.js";
import { endingName } from "../../locales/table.js";
import { BETWEEN } from "../results/left-out.js";
import type { Game } from "./game.js";

/** "East 2, 1 honba" where the game goes by rounds, and otherwise "Hand 5". */
export function handTitle({ ruleset, recordable }: Game, state: MatchState, lang: Language): string {
  const repeats = ruleset.fields.includes("repeats") ? state.repeats : 0;
  if (recordable.rounds) return roundLabel({ ...state, repeats }, lang, ruleset);
  const title = say(SHEET.handNumber, lang, { number: state.hands + 1 });
  return repeats > 0 ? title + BETWEEN + repeatsText(repeats, lang, ruleset) : title;
}

export function lineTitle(game: Game, { ending, note, before }: LedgerLine, lang: Language): string {
  return ending ? handTitle(game, before, lang) : say(note === undefined ? SHEET.ended : SHEET.adjustment, lang);
}

function worthText({ ruleset }: Game, win: Win, lang: Language): string {
  const { limit, han, fu } = win;
  const counted = han && fu ? `${amountText(han, "han", lang, ruleset)} ${amountText(fu, "fu", lang, ruleset)}` : "";
  const size = limit ? limitName(limit, lang) : counted;
  return size ? `${size} ${paymentText(win, lang)}` : paymentText(win, lang);
}

/** What happened, such as "Aiko from Ben: 3 han 30 fu 3900 · Riichi: Aiko". */
export function lineStory(game: Game, line: LedgerLine, lang: Language): string {
  const { ending, note = "", winners, loser, wins, ready, riichi, wareme, penalties } = line;
  if (!ending) return note;
  const t = translator(SHEET, lang);
  const listed = (players: number[]): string =>
    players.map((player) => game.names[player]).join(say(CONTROLS.separator, lang));
  const labelled = (label: string, players: number[]): string =>
    players.length > 0 ? t("pair", { label, value: listed(players) }) : "";
  const won = (player: number, at: number): string => {
    const name = listed([player]);
    const label = loser === undefined ? t("drewIt", { name }) : t("tookFrom", { name, loser: listed([loser]) });
    return wins[at] ? t("pair", { label, value: worthText(game, wins[at], lang) }) : label;
  };
  const how = endingName(ending, lang, game.ruleset);
  const penalty = Math.max(...penalties.map(Math.abs));
  const parts = [
    ...(ending === "win" ? winners.map(won) : [labelled(how, loser === undefined ? winners : [loser]) || how]),
    penalty > 0 ? t("penalty", { points: penalty }) : "",
    labelled(t("ready"), ready),
    labelled(t("declared"), riichi),
    labelled(t("wareme"), wareme === undefined ? [] : [wareme]),
  ];
  return parts.filter(Boolean).join(BETWEEN);
}
