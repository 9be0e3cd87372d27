// A comparison's row in words, for the table and for its picture.
import { lineName } from "../../locales/lines.js";
import { COMPARE } from "../../locales/page/compare.js";
import { say, translator, type Language } from "../../locales/page/phrases.js";
import { RESULTS } from "../../locales/page/results.js";
import { presetName } from "../../locales/presets.js";
import { reasonMessage } from "../../locales/reasons.js";
import { gainOf } from "../model/verdict.js";
import { BETWEEN, leftOutNames } from "../results/left-out.js";
import { sizeOf, standingText } from "../results/wording.js";
import type { Entry } from "./entries.js";

interface Worth {
  figure: string;
  /** A few words under the figure. */
  size?: string;
  why?: string;
}

function worthOf({ rulesContext: { ruleset }, verdict: { result, analysis } }: Entry, lang: Language): Worth {
  const t = translator(COMPARE, lang);
  const noWin = say(RESULTS.noWin, lang);
  if (result?.win) {
    const lines = result.lines.filter(({ id, unit }) => unit !== "fu" && id !== "base");
    return {
      figure: gainOf(result).toLocaleString(lang),
      size: sizeOf(result, lang, ruleset).replace(BETWEEN, "\n"),
      why: [...new Set(lines.map(({ id }) => lineName(id, lang, ruleset)))].join(BETWEEN),
    };
  }
  if (result) return { figure: noWin, why: reasonMessage(result, lang, ruleset) };
  const waits = analysis?.waits ?? [];
  const best = Math.max(0, ...waits.flatMap(({ ron, tsumo }) => [ron, tsumo]).map(gainOf));
  return {
    figure: analysis ? standingText(analysis.discards?.[0]?.shanten ?? analysis.shanten, lang) : noWin,
    size: best > 0 ? t("upTo", { points: best }) : undefined,
    why: waits.length > 0 ? t("waitsOn", { count: waits.length }) : undefined,
  };
}

export function cellsOf(entry: Entry, lang: Language): Worth & { name: string; leftOut: string | undefined } {
  const things = leftOutNames(entry.leftOut, lang);
  return {
    ...worthOf(entry, lang),
    name: entry.name ?? presetName(entry.rulesContext.ruleset.id, lang),
    leftOut: things ? say(COMPARE.leftOut, lang, { things }) : undefined,
  };
}
