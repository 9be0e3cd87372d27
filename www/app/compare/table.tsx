import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Line, PresetId } from "../../api/index.js";
import { COMPARE } from "../../locales/page/compare.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { RESULTS } from "../../locales/page/results.js";
import { useDroppedNames } from "../calculator/rules-picker.js";
import type { Input, NamedRules } from "../model/input.js";
import { sizeOf, useStanding } from "../results/headline.js";
import { useFigures, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { entryFor, holds, type Entry } from "./entries.js";

interface Props {
  input: Input;
  presets: readonly (PresetId | NamedRules)[];
  /** Which of `presets` to mark as the one in use. */
  current?: number;
  /** Makes each row a button, which gives the hand as those rules read it. */
  onOpen?: ((input: Input) => void) | undefined;
}

/** What goes in a row: the figure, a few words under it, and the reason for it. */
function useCells({ ruleset, verdict: { result, analysis } }: Entry): { figure: string; size?: string; why?: string } {
  const t = usePhrases(COMPARE);
  const r = usePhrases(RESULTS);
  const separator = usePhrases(CONTROLS)("separator");
  const names = useNames(ruleset);
  const { plain } = useFigures();
  const standing = useStanding();
  if (result?.win) {
    const telling = ({ id, unit }: Line): boolean => unit !== "fu" && id !== "base";
    const lines = new Set(result.lines.filter(telling).map(({ id }) => names.line(id)));
    return { figure: plain(result.points), size: sizeOf(result, names), why: [...lines].join(separator) };
  }
  if (result) return { figure: r("noWin"), why: names.reason(result) };
  const waits = analysis?.waits ?? [];
  const best = Math.max(0, ...waits.flatMap(({ ron, tsumo }) => [ron, tsumo]).map((outcome) => (outcome.win ? outcome.points : 0)));
  return {
    figure: analysis ? standing(analysis.shanten) : r("noWin"),
    size: best > 0 ? t("upTo", { points: best }) : undefined,
    why: waits.length > 0 ? t("waitsOn", { count: waits.length }) : undefined,
  };
}

function Row({ entry, original, inUse, onOpen }: { entry: Entry; original: Input; inUse: boolean; onOpen: Props["onOpen"] }): VNode {
  const t = usePhrases(COMPARE);
  const presetName = useNames(entry.ruleset).preset(entry.ruleset.id);
  const name = entry.name ?? presetName;
  const leftOut = useDroppedNames(original)(entry.dropped);
  const { figure, size, why } = useCells(entry);
  const { result } = entry.verdict;
  return (
    <tr>
      <th scope="row">
        {onOpen ? <button type="button" onClick={() => onOpen(entry.input)}>{name}</button> : <b>{name}</b>} {inUse && <span class="badge">{t("current")}</span>}
        {why && <small>{why}</small>}
        {leftOut && <small class="left-out">{t("leftOut", { things: leftOut })}</small>}
      </th>
      <td>
        <b class={result?.win ? "figure" : result && "loss"}>{figure}</b> {size && <small>{size}</small>}
      </td>
    </tr>
  );
}

/** Rules that fail for the same reason share a line. */
function Misfits({ entries, open }: { entries: [Entry, ...Entry[]]; open: boolean }): VNode {
  const t = usePhrases(COMPARE);
  const separator = usePhrases(CONTROLS)("separator");
  const names = useNames(entries[0].ruleset);
  const byReason = new Map<string, string[]>();
  for (const { name, ruleset, verdict: { error, wanted } } of entries) {
    const reason = error ? names.error(error) : t("needsMore", { count: wanted });
    byReason.set(reason, [...(byReason.get(reason) ?? []), name ?? names.preset(ruleset.id)]);
  }
  return (
    <details class="misfits" open={open}>
      <summary>{t("cannotHold", { count: entries.length })}</summary>
      <ul class="stack">
        {[...byReason].map(([reason, rules]) => <li key={reason}>{rules.join(separator)} <small>{reason}</small></li>)}
      </ul>
    </details>
  );
}

/** One hand under several sets of rules, by family. Those that cannot hold it are listed beneath, with the reason. */
export function ComparisonTable({ input, presets, current, onOpen }: Props): VNode {
  const t = usePhrases(COMPARE);
  const entries = useMemo(() => presets.map((rules) => entryFor(input, rules)), [JSON.stringify([input, presets])]);
  const names = useNames({ id: input.rules, family: entries[0]?.ruleset.family ?? "riichi" });
  const rows = entries.filter(({ verdict }) => holds(verdict));
  const [misfit, ...misfits] = entries.filter((entry) => !rows.includes(entry));
  const headingOf = ({ name, ruleset }: Entry): string => (name === undefined ? names.family(ruleset.family) : t("own"));
  return (
    <div class="comparison">
      {rows.length > 0 && (
        <table>
          <thead class="spoken">
            <tr><th scope="col">{t("rules")}</th><th scope="col">{t("worth")}</th></tr>
          </thead>
          {[...new Set(rows.map(headingOf))].map((heading) => (
            <tbody key={heading}>
              <tr class="heading"><th scope="rowgroup" colSpan={2}>{heading}</th></tr>
              {entries.map((entry, index) => rows.includes(entry) && headingOf(entry) === heading && <Row key={index} entry={entry} original={input} inUse={index === current} onOpen={onOpen} />)}
            </tbody>
          ))}
        </table>
      )}
      {misfit && <Misfits entries={[misfit, ...misfits]} open={rows.length === 0} />}
    </div>
  );
}
