// A figure's result as a heading and rows, for the levels that cannot unfold anything: a picture, and its alt text.
import type { Analysis, Improving, Line, NoWin, Ruleset, Seat, Win } from "../../api/index.js";
import { amountText, unitName } from "../../locales/amounts.js";
import { lineName } from "../../locales/lines.js";
import { COMPARE } from "../../locales/page/compare.js";
import { EMBEDDED, FIGURE } from "../../locales/page/figure.js";
import { say, translator, type Language } from "../../locales/page/phrases.js";
import { RESULTS } from "../../locales/page/results.js";
import { tileWords } from "../../locales/page/tile-words.js";
import { fieldName } from "../../locales/position.js";
import { reasonMessage } from "../../locales/reasons.js";
import { describeHand, tileName } from "../../tiles/describe.js";
import { cellsOf } from "../compare/cells.js";
import { holds, type Entry } from "../compare/entries.js";
import { seatOf } from "../model/input.js";
import { gainOf } from "../model/verdict.js";
import { BETWEEN } from "../results/left-out.js";
import { bestOf, gainWords, isFuriten, shortReason, sizeOf, standingText } from "../results/wording.js";
import { labelled } from "./facts.js";
import { hasTiles, type Scene } from "./scene.js";
import type { Working } from "./working.js";

export interface SummaryRow {
  tile?: string;
  label: string;
  /** Small print under the label. */
  notes?: (string | undefined)[];
  counted?: Improving[];
  value?: string;
}

export interface Summary {
  title?: string;
  details: string[];
  rows: SummaryRow[];
}

const DISCARDS_SHOWN = 5;

function winSummary(result: Win | NoWin, winner: Seat, lang: Language, rules: Ruleset): Summary {
  const t = translator(RESULTS, lang);
  const amount = ({ value, unit }: Line): string => amountText(value, unit, lang, rules);
  const listed = (lines: Line[]): string =>
    lines.map((line) => `${lineName(line.id, lang, rules)} ${amount(line)}`.replaceAll(" ", "\u00a0")).join(BETWEEN);
  const { lines = [], payments = [] } = (result.win ? result : result.nearest) ?? {};
  // Han settle each share, which the heading gives. In other games each payer has a sum of their own.
  const paysApart =
    !lines.some(({ unit }) => unit === "han" || unit === "yakuman") && payments.some((each) => each.lines.length > 0);
  const fu = lines.filter(({ unit }) => unit === "fu");
  const rows: SummaryRow[] = [
    ...lines
      .filter((line) => !fu.includes(line))
      .map((line) => ({ label: lineName(line.id, lang, rules), value: amount(line) })),
    ...fu.slice(0, 1).map((first) => ({
      label: unitName("fu", lang, rules),
      notes: [listed(fu)],
      value: amount({ ...first, value: fu.reduce((sum, { value }) => sum + value, 0) }),
    })),
    ...(paysApart ? payments : []).map((payment) => ({
      label: t("pays", { from: fieldName(payment.from, lang), to: fieldName(winner, lang) }),
      notes: [listed(payment.lines)],
      value: payment.amount.toLocaleString(lang),
    })),
  ];
  if (!result.win) return { title: t("noWin"), details: [reasonMessage(result, lang, rules)], rows };
  const { size, parts } = gainWords(result, lang, rules);
  return { title: amountText(gainOf(result), "points", lang, rules), details: [size, parts].filter(Boolean), rows };
}

function analysisSummary(analysis: Analysis, lang: Language, rules: Ruleset): Summary {
  const t = translator(RESULTS, lang);
  const { shanten, waits = [], improving = [], discards = [] } = analysis;
  const worth = (by: "ron" | "tsumo", result: Win | NoWin): string => {
    const size = result.win && sizeOf(result, lang, rules);
    const said = result.win
      ? gainOf(result).toLocaleString(lang) + (size ? ` (${size})` : "")
      : shortReason(result, lang);
    return labelled(fieldName(by, lang, rules), said, lang);
  };
  const total = improving.reduce((sum, { left }) => sum + left, 0);
  const rows: SummaryRow[] = [
    ...waits.map(({ tile, left, ron, tsumo }) => ({
      tile,
      label: say(FIGURE.left, lang, { count: left }),
      notes: [worth("ron", ron), worth("tsumo", tsumo)],
    })),
    ...(waits.length === 0 && improving.length > 0
      ? [{ label: t("improving"), counted: improving, value: t("tilesLeft", { count: total }) }]
      : []),
    ...discards.slice(0, Math.max(DISCARDS_SHOWN, bestOf(discards).length)).map((discard) => ({
      tile: discard.tile,
      label: standingText(discard.shanten, lang),
      counted: discard.improving,
      value: t("tilesLeft", { count: discard.total }),
    })),
  ];
  const title = standingText(shanten, lang) + (isFuriten(analysis) ? BETWEEN + t("furiten") : "");
  return { title, details: discards.length > 0 ? [t("discards")] : [], rows };
}

function comparisonSummary(entries: Entry[], lang: Language): Summary {
  const misfits = entries.filter(({ verdict }) => !holds(verdict));
  const rows: SummaryRow[] = entries
    .filter((entry) => !misfits.includes(entry))
    .map((entry) => {
      const { name, figure, size, why, leftOut } = cellsOf(entry, lang);
      return { label: name, notes: [entry.note, size?.replace("\n", BETWEEN), why, leftOut], value: figure };
    });
  const unable = {
    label: say(COMPARE.cannotHold, lang, { count: misfits.length }),
    notes: [misfits.map((entry) => cellsOf(entry, lang).name).join(BETWEEN)],
  };
  return { details: [], rows: misfits.length > 0 ? [...rows, unable] : rows };
}

export function summaryOf(working: Working, lang: Language): Summary {
  switch (working.show) {
    case "score":
      return winSummary(working.result, seatOf(working.board.input), lang, working.board.ruleset);
    case "payments":
      return winSummary(working.result, seatOf(working.count), lang, working.ruleset);
    case "waits":
      return analysisSummary(working.analysis, lang, working.board.ruleset);
    case "compare":
      return comparisonSummary(working.entries, lang);
    case "problem":
      return { title: say(EMBEDDED.question, lang), details: [], rows: [] };
  }
}

function rowText({ tile, label, value, notes = [], counted = [] }: SummaryRow, lang: Language): string {
  const left = counted.map((kind) =>
    say(RESULTS.tileLeft, lang, { tile: tileName(kind.tile, lang), count: kind.left }),
  );
  const parts = [tile && tileName(tile, lang), value ? labelled(label, value, lang) : label, ...notes, ...left];
  return parts.filter(Boolean).join(tileWords(lang).comma);
}

/** The whole figure in words. */
export function describeScene({ hand, facts, places, seats, working, rules, caption }: Scene, lang: Language): string {
  const { comma, stop } = tileWords(lang);
  const { title, details = [], rows = [] } = working ? summaryOf(working, lang) : {};
  const sentences = [
    describeHand(hand, lang),
    facts.join(comma),
    ...places.map(({ label, tiles }) => labelled(label, describeHand(tiles, lang), lang)),
    ...seats.flatMap(({ heading, shown, river }) => [
      heading,
      describeHand(shown, lang),
      hasTiles(river) && labelled(fieldName("discards", lang), describeHand(river, lang), lang),
    ]),
    [title, ...details].filter(Boolean).join(comma),
    ...rows.map((row) => rowText(row, lang)),
    rules.join(comma),
    caption,
  ];
  const said = sentences.filter((sentence) => typeof sentence === "string" && sentence !== "") as string[];
  // A sentence that has its own full stop takes no second one.
  const ended = (sentence: string): string =>
    /[。？]$/.test(sentence) ? sentence : /[.?]$/.test(sentence) ? `${sentence} ` : sentence + stop;
  return [...said.slice(0, -1).map(ended), said.at(-1)].join("").replaceAll("\u00a0", " ");
}
